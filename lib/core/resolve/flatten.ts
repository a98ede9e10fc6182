import { startsWithPath, withValue, type Path, type Value, type ValueMap } from '../document/value';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import { INHERITED_FIELDS } from './fields';
import type { Lineage } from './lineage';
import { leavesOf, mergeField, overlay, plant, type Part } from './merge';
import { placeSections, withoutMarkers } from './place-sections';

export interface ResolvedField {
  path: Path;
  parts: Part[];
}

export interface EffectiveRole {
  /** The role as one manifest, without `extends` and section markers. */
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
  const manifests = order.filter(({ sourceOf }) => !sourceOf);
  return overlay(manifests.map((role) => leavesOf(role, ['spec']).filter(isUnlisted))).parts;
}

export function flatten(lineage: Lineage): EffectiveRole {
  let manifest = withValue(withoutMarkers(lineage.role.value), ['spec'], {});
  const fields: ResolvedField[] = [];
  const placed = placeSections(lineage);

  for (const field of INHERITED_FIELDS) {
    const merged = placed.has(field) ? placed.get(field) : mergeField(lineage, field);
    if (!merged) continue;
    manifest = withValue(manifest, field.path, merged.value);
    fields.push({ path: field.path, parts: merged.parts });
  }

  const unlisted = unlistedParts(lineage);
  if (unlisted.length === 0) return { manifest, fields };
  // Planting changes maps in place, and some of these are still the roles' own.
  manifest = structuredClone(manifest);
  for (const { origin, value } of unlisted) plant(manifest as ValueMap, origin.path, value);
  fields.push({ path: ['spec'], parts: unlisted });
  return { manifest, fields };
}
