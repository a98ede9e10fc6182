import { applyOperations } from '../../document/edit/edit-document';
import { syntaxOf } from '../../document/parse';
import { textAt } from '../../document/value';
import { renaming } from '../../language/renaming';
import type { Analysis } from '../../language/analysis';
import { mentionsIn } from '../../language/mentions';
import type { RoleDocument } from '../../language/role-document';
import { matchBy, textOf, withoutName, type RolePair } from './pairs';

/** From a role's earlier name to its later one. */
export type Renames = ReadonlyMap<string, string>;

/** Claude Code calls an agent by the name as it was written. */
function calledBy({ name, parsed }: RoleDocument): string {
  return textAt(parsed.value, ['extensions', 'claude-code', 'name']) ?? name;
}

export function renamesIn(pairs: readonly RolePair[]): Renames {
  const names = pairs.flatMap(({ before, after }): [string, string][] => {
    if (!before || !after) return [];
    return [
      [calledBy(before), calledBy(after)],
      [before.name, after.name],
    ];
  });
  return new Map(names.filter(([earlier, later]) => earlier !== later));
}

export function namesIn(document: RoleDocument | undefined): string[] {
  return document ? mentionsIn(document).map(({ name }) => name) : [];
}

/** A role's text, with its references following the renames. */
export function textAfter(renames: Renames, analysis: Analysis, role: RoleDocument): string {
  const text = textOf(analysis, role);
  if (renames.size === 0) return text;
  const operations = renaming(role, role.name, (written) => renames.get(written));
  return applyOperations({ text, syntax: syntaxOf(role.file), document: 0 }, operations);
}

/**
 * Among a few files, a known role under a new name may be just a copy. It is a rename if another
 * of the files has moved a reference from the old name to the new.
 */
export function evidentRenames(workspace: Analysis, held: readonly RoleDocument[]): Renames {
  const heldNames = new Set(held.map(({ name }) => name));
  const newcomers = held.filter(({ name }) => !workspace.named(name));
  const pairs = newcomers.map((after): RolePair => ({ after }));
  const absent = workspace.documents().filter(({ name }) => !heldNames.has(name));
  if (pairs.length > 0) matchBy(withoutName, pairs, new Set(absent));

  const hasMoved = (role: RoleDocument, from: string, to: string): boolean => {
    const [earlier, later] = [namesIn(workspace.named(role.name)), namesIn(role)];
    return earlier.includes(from) && later.includes(to) && !later.includes(from);
  };
  const candidates = [...renamesIn(pairs)];
  return new Map(candidates.filter(([from, to]) => held.some((role) => hasMoved(role, from, to))));
}
