import type { Problem } from '../document/problem';
import { startsWithPath } from '../document/value';
import type { Need } from '../formats/items/need';
import type { Analysis, FileChange } from '../language/analysis';
import { Edits } from '../language/edit-item';
import { renaming } from '../language/renaming';
import {
  isRoleDocument,
  itemOf,
  ownNameOf,
  projectOf,
  roleNameOf,
  type RoleDocument,
} from '../language/role-document';
import { itemNeeds } from '../language/set-up/item-needs';
import { withName } from '../language/set-up/with-name';
import { sourceOperation } from '../language/source-map';
import { lastPart, renameIn } from './follow-rename';

function isOfName({ file, kind }: RoleDocument): (problem: Problem) => boolean {
  return (problem) =>
    problem.file === file && startsWithPath(problem.path, kind?.namePaths[0] ?? []);
}

/** Such as a command's agent, or an agent's skill, that no longer finds its item. */
function followBroken(
  analysis: Analysis,
  renamed: RoleDocument,
  earlier: string,
  edits: Edits,
): void {
  const neighbours = analysis.items().filter((item) => projectOf(item) === projectOf(renamed));
  for (const document of neighbours) {
    const { dependencies } = analysis.factsOf(document);
    const isEarlier = ({ type, wants, target }: Need): boolean =>
      type !== 'delegates' &&
      type !== 'handoff' &&
      wants === itemOf(renamed) &&
      lastPart(target) === earlier;
    if (dependencies.some((found) => found.to !== undefined && isEarlier(found))) continue;
    for (const need of itemNeeds(document).filter(isEarlier))
      renameIn(edits, document, need, (text) =>
        withName(text, need.wants, earlier, ownNameOf(renamed)),
      );
  }
}

/** The edits that make the other items follow a name that was typed over. No file moves. */
export function followName(analysis: Analysis, id: string, earlier: string): FileChange[] {
  const renamed = analysis.document(id);
  if (!renamed || analysis.blockers(renamed).some(isOfName(renamed))) return [];
  const name = ownNameOf(renamed);
  const roles = isRoleDocument(renamed) ? analysis.roles() : [];
  const isCalled = (wanted: string): boolean =>
    roles.some(
      (other) =>
        other !== renamed && (ownNameOf(other) === wanted || other.aliases.includes(wanted)),
    );
  if (name === earlier || isCalled(earlier) || isCalled(name)) return [];

  const edits = new Edits((file) => analysis.text(file));
  for (const document of roles) {
    const references = renaming(document, roleNameOf(document), (written) =>
      written === earlier ? name : undefined,
    );
    edits.apply(
      document,
      references.flatMap((operation) => sourceOperation(document, operation) ?? []),
    );
  }
  if (['agent', 'skill'].includes(itemOf(renamed))) followBroken(analysis, renamed, earlier, edits);
  return edits.changes().filter(([file, text]) => text !== analysis.text(file));
}
