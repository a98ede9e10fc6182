import { canonicalText, textAt, textsAt, valueAt, type Value } from '../document/value';
import { paragraphs, section } from '../formats/exporting/prompt';
import { ALLOWED, CONSTRAINTS, DENIED, PREAMBLE, PROMPT } from '../resolve/fields';
import { flatten } from '../resolve/flatten';
import { buildLineage, type Lineage, type Role } from '../resolve/lineage';

/** The fields of the prompt that an extraction touches, as an export joins them. */
export function promptText(lineage: Lineage): string {
  const { manifest } = flatten(lineage);
  return paragraphs(
    textAt(manifest, PROMPT.path),
    textAt(manifest, PREAMBLE.path),
    ...section('Constraints', textsAt(manifest, CONSTRAINTS.path)),
  );
}

/** A role's words, byte for byte, and its tools, in any order. */
export function meaningOf(lineage: Lineage): string {
  const { manifest } = flatten(lineage);
  const texts = [PROMPT, PREAMBLE].map(({ path }) => textAt(manifest, path) ?? '');
  const tools = [ALLOWED, DENIED].map(({ path }) => textsAt(manifest, path).sort());
  const isUnlimited = valueAt(manifest, ALLOWED.path) === undefined;
  return canonicalText([texts, textsAt(manifest, CONSTRAINTS.path), tools, isUnlimited]);
}

/** Gives a lineage as it is once `children`, new values by id, have `parent` as their last parent. */
export function withParent(
  parent: Role,
  children: ReadonlyMap<string, Value | undefined>,
): (lineage: Lineage) => Lineage {
  const added = buildLineage(parent, []);
  const known = new Map<string, Lineage>();

  const rebuild = ({ role, parents }: Lineage): Lineage => {
    const built = known.get(role.id);
    if (built) return built;
    const value = children.get(role.id);
    const next = parents.map((link) => ({ ...link, lineage: rebuild(link.lineage) }));
    if (value) next.push({ lineage: added, override: false, index: parents.length });
    const lineage = buildLineage({ ...role, value: value ?? role.value }, next);
    known.set(role.id, lineage);
    return lineage;
  };
  return rebuild;
}
