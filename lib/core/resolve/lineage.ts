import { valueAt, type Path, type Value } from '../document/value';
import { INHERITED_FIELDS, type InheritedField } from './fields';

export interface Role {
  id: string;
  name: string;
  value: Value;
  /** Where a field is written, for a role that was read from a file of another shape. */
  sourceOf?: (path: Path) => Path;
}

export interface Parent {
  lineage: Lineage;
  override: boolean;
  /** Its place in `extends`. */
  index: number;
}

/** A role with its ancestors, and which of them have a say in each field. */
export interface Lineage {
  role: Role;
  parents: readonly Parent[];
  /** Every ancestor once, at its first place, and then the role. */
  order: readonly Role[];
  /** For each field, the roles whose value counts, in that order. */
  sources: ReadonlyMap<InheritedField, readonly Role[]>;
}

export function sourcesOf(lineage: Lineage, field: InheritedField): readonly Role[] {
  return lineage.sources.get(field) ?? [];
}

/**
 * `override` cuts off one route to an ancestor, not the ancestor. That is why a restriction
 * which one parent lifts still holds when it also arrives through another.
 */
export function buildLineage(role: Role, parents: readonly Parent[]): Lineage {
  const order = [...new Set(parents.flatMap(({ lineage }) => lineage.order)), role];
  const sources = new Map<InheritedField, Role[]>();

  for (const field of INHERITED_FIELDS) {
    const setsField = valueAt(role.value, field.path) !== undefined;
    if (!setsField && parents.length === 0) continue;
    const heard = parents.filter(({ override }) => !(override && setsField));
    const counted = new Set(heard.flatMap(({ lineage }) => sourcesOf(lineage, field)));
    if (setsField) counted.add(role);
    sources.set(field, counted.size > 1 ? order.filter((r) => counted.has(r)) : [...counted]);
  }
  return { role, parents, order, sources };
}
