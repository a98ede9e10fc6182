import type { Problem } from '../document/problem';
import { startsWithPath } from '../document/value';
import { Analysis, type FileChange } from '../language/analysis';
import { Edits } from '../language/edit-item';
import { renaming } from '../language/renaming';
import {
  isRoleDocument,
  ownNameOf,
  roleNameOf,
  type RoleDocument,
} from '../language/role-document';
import { sourceOperation } from '../language/source-map';

/** The edits that make the other roles follow a name that was typed over. No file moves. */
export function followName(analysis: Analysis, id: string, earlier: string): FileChange[] {
  const renamed = analysis.document(id);
  const roles = analysis.roles();
  if (!renamed || !isRoleDocument(renamed) || analysis.blockers(renamed).some(isOfName(renamed)))
    return [];
  const name = ownNameOf(renamed);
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
  return edits.changes().filter(([file, text]) => text !== analysis.text(file));
}

function isOfName({ file, kind }: RoleDocument): (problem: Problem) => boolean {
  return (problem) =>
    problem.file === file && startsWithPath(problem.path, kind?.namePaths[0] ?? []);
}
