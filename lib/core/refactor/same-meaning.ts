import { canonicalText, textAt, textsAt, valueAt, type Value } from '../document/value';
import { ossaKind } from '../kinds/ossa/ossa-kind';
import { ALLOWED, DENIED } from '../resolve/fields';
import { flatten } from '../resolve/flatten';
import { buildLineage, type Lineage } from '../resolve/lineage';
import { CONSTRAINTS_PATH, PERSONA_PATH, PREAMBLE_PATH } from './shared-parts';

/** A role's tools and words, in a form where only order and place are lost. */
function meaningOf(manifest: Value): string {
  const lines = [PERSONA_PATH, PREAMBLE_PATH]
    .flatMap((path) => (textAt(manifest, path) ?? '').split('\n'))
    .map((line) => line.trim())
    .filter(Boolean);
  const lists = [ALLOWED.path, DENIED.path, CONSTRAINTS_PATH].map((path) =>
    textsAt(manifest, path).sort(),
  );
  return canonicalText([lines.sort(), lists, valueAt(manifest, ALLOWED.path) === undefined]);
}

/** The effective meaning of some roles, among `roles`, which are keyed by every name they have. */
export function meaningsOf(names: readonly string[], roles: ReadonlyMap<string, Value>): string {
  const lineages = new Map<Value, Lineage>();
  const lineageOf = (name: string): Lineage => {
    const value = roles.get(name) ?? null;
    const known = lineages.get(value);
    if (known) return known;
    const parents = ossaKind
      .references(value)
      .filter(({ type }) => type === 'extends')
      .map(({ target, override = false }, index) => ({
        lineage: lineageOf(target),
        override,
        index,
      }));
    const lineage = buildLineage({ id: name, name, value }, parents);
    lineages.set(value, lineage);
    return lineage;
  };
  return names.map((name) => meaningOf(flatten(lineageOf(name)).manifest)).join('\n');
}
