import { CANONICAL_CLIENT } from '../../clients/clients';
import { textAt } from '../../document/value';
import type { Renames } from '../../formats/client';
import type { Analysis } from '../../language/analysis';
import { addressOf, applyToItem } from '../../language/edit-item';
import { mentionsIn } from '../../language/mentions';
import { renaming } from '../../language/renaming';
import { roleNameOf, type RoleDocument } from '../../language/role-document';
import { sourceOperation } from '../../language/source-map';
import { matchBy, textOf, withoutName, type RolePair } from './pairs';

/** A client calls an agent by the name as it was written. */
function calledBy({ name, role, native }: RoleDocument): string {
  return native ? name : (textAt(role, ['extensions', CANONICAL_CLIENT.id, 'name']) ?? name);
}

export function renamesIn(pairs: readonly RolePair[]): Renames {
  const names = pairs.flatMap(({ before, after }): [string, string][] => {
    // A client's file and the manifest made from it are called by the same name.
    if (
      !before ||
      !after ||
      (calledBy(before) === calledBy(after) && roleNameOf(before) === roleNameOf(after))
    )
      return [];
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
  if (renames.size === 0 || role.native?.context.base.length) return text;

  const operations = renaming(role, roleNameOf(role), (written) => renames.get(written));
  const own = operations.flatMap((operation) => sourceOperation(role, operation) ?? []);
  return applyToItem(text, { ...addressOf(role), index: 0 }, own);
}

/**
 * Among a few files, a known role under a new name may be just a copy. It is a rename if another
 * of the files has moved a reference from the old name to the new.
 */
export function evidentRenames(workspace: Analysis, held: readonly RoleDocument[]): Renames {
  const heldNames = new Set(held.map(({ name }) => name));
  const newcomers = held.filter(({ name }) => !workspace.named(name));
  const pairs = newcomers.map((after): RolePair => ({ after }));
  const absent = workspace.roles().filter(({ name }) => !heldNames.has(name));
  if (pairs.length > 0) matchBy(withoutName, pairs, new Set(absent));

  const hasMoved = (role: RoleDocument, from: string, to: string): boolean => {
    const [earlier, later] = [namesIn(workspace.named(role.name)), namesIn(role)];
    return earlier.includes(from) && later.includes(to) && !later.includes(from);
  };
  const candidates = [...renamesIn(pairs)];
  return new Map(candidates.filter(([from, to]) => held.some((role) => hasMoved(role, from, to))));
}
