import { textAt, textsAt, valueAt, type Value } from '../document/value';
import type { Lineage } from '../resolve/lineage';
import { mergeField } from '../resolve/merge';
import { EXTENSIONS } from '../resolve/fields';
import { composeTraits, type Composition } from './compose-traits';
import { IDENTITY_NAME_PATH, IDENTITY_PATH, textEntries, type Roster } from './roster';

/** The name of the identity that a role, or else its nearest ancestor, is the base of. */
export function identityNameOf({ order }: Lineage): string | undefined {
  return order.map(({ value }) => textAt(value, IDENTITY_NAME_PATH)).findLast(Boolean);
}

/** A role's effective `extensions.identity`. */
export function identityFieldsOf(lineage: Lineage): Value | undefined {
  // Most roles have none, and this is asked of every role.
  if (lineage.order.every(({ value }) => valueAt(value, IDENTITY_PATH) === undefined))
    return undefined;
  return valueAt(mergeField(lineage, EXTENSIONS)?.value, ['identity']);
}

/** The traits that reach a role's prompt: those that it lists, or for an identity with no list, all. */
export function traitsOf(lineage: Lineage, roster: Roster): Composition {
  const fields = identityFieldsOf(lineage);
  const takesAll =
    valueAt(fields, ['traits']) === undefined && identityNameOf(lineage) !== undefined;
  const names = takesAll ? roster.traits.keys() : textsAt(fields, ['traits']);
  return composeTraits(roster, names, textEntries(fields, ['collision_resolution']));
}
