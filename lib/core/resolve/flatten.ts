import { startsWithPath, withValue, type Path, type Value } from '../document/value';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import { INHERITED_FIELDS } from './fields';
import type { Lineage } from './lineage';
import { leavesOf, mergeField, overlay, type Part } from './merge';

export interface ResolvedField {
  path: Path;
  parts: Part[];
}

export interface EffectiveRole {
  /** The role as one manifest, without `extends`. */
  manifest: Value;
  /** Each field that can be inherited and is set, with the origin of every piece. */
  fields: ResolvedField[];
}

const KNOWN_PATHS = [EXTENDS_PATH, ...INHERITED_FIELDS.map(({ path }) => path)];

/** OSSA lets `spec` hold keys of one's own. They merge like extensions rather than vanish. */
function unlistedParts({ order }: Lineage): Part[] {
  const isUnlisted = ({ origin }: Part): boolean =>
    !KNOWN_PATHS.some(
      (path) => startsWithPath(origin.path, path) || startsWithPath(path, origin.path),
    );
  return overlay(order.map((role) => leavesOf(role, ['spec']).filter(isUnlisted))).parts;
}

export function flatten(lineage: Lineage): EffectiveRole {
  let manifest = withValue(lineage.role.value, ['spec'], {});
  const fields: ResolvedField[] = [];

  for (const field of INHERITED_FIELDS) {
    const merged = mergeField(lineage, field);
    if (!merged) continue;
    manifest = withValue(manifest, field.path, merged.value);
    fields.push({ path: field.path, parts: merged.parts });
  }

  const unlisted = unlistedParts(lineage);
  for (const { origin, value } of unlisted) manifest = withValue(manifest, origin.path, value);
  if (unlisted.length > 0) fields.push({ path: ['spec'], parts: unlisted });
  return { manifest, fields };
}
