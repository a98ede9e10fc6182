import {
  canonicalText,
  entriesAt,
  formatPath,
  isMap,
  listAt,
  setKey,
  textAt,
  textsAt,
  valueAt,
  type Path,
  type Value,
  type ValueMap,
} from '../document/value';
import { narrowTo } from '../tools/algebra';
import { isInherited, type InheritedField, type MergeRule } from './fields';
import { sourcesOf, type Lineage, type Role } from './lineage';

/** Where a resolved value was written. */
export interface Origin {
  id: string;
  name: string;
  path: Path;
  /** For a file that has no fields. */
  line?: number;
}

/** One piece of a resolved field: an item, a paragraph, or a value under `keys`. */
export interface Part {
  value: Value;
  origin: Origin;
  keys?: Path;
}

export interface Merged {
  value: Value;
  parts: Part[];
}

type Merge = (sources: readonly Role[], path: Path, self: Role) => Merged;

export function originIn({ id, name, sourceOf }: Role, path: Path): Origin {
  return { id, name, path: sourceOf?.(path) ?? path };
}

function partOf(role: Role, path: Path): Part {
  return { value: valueAt(role.value, path) ?? null, origin: originIn(role, path) };
}

function itemsOf(role: Role, path: Path): Part[] {
  return listAt(role.value, path).map((_, index) => partOf(role, [...path, index]));
}

function asList(parts: Part[]): Merged {
  return { value: parts.map(({ value }) => value), parts };
}

/** Sets a part's value under its keys. It changes `root` in place, as copying for each key is quadratic. */
export function plant(root: ValueMap, keys: Path, value: Value): void {
  const parent = keys.slice(0, -1).reduce((map: ValueMap, key) => {
    const found = valueAt(map, [key]);
    if (isMap(found)) return found;
    const child = {};
    setKey(map, String(key), child);
    return child;
  }, root);
  setKey(parent, String(keys.at(-1)), isMap(value) ? { ...value } : value);
}

function asMap(parts: Part[]): Merged {
  const value = {};
  for (const part of parts) plant(value, part.keys ?? [], part.value);
  return { value, parts };
}

function withoutRepeats(parts: Part[]): Part[] {
  const seen = new Set<string>();
  return parts.filter(({ value }) => {
    const text = canonicalText(value);
    return !seen.has(text) && seen.add(text);
  });
}

const last: Merge = (sources, path) => {
  const parts = sources.slice(-1).map((role) => partOf(role, path));
  return { value: parts[0]?.value ?? null, parts };
};

export function joinParagraphs(texts: readonly string[]): string {
  return texts.map((text, i) => (i < texts.length - 1 ? text.trimEnd() : text)).join('\n\n');
}

const paragraphs: Merge = (sources, path) => {
  const speaking = sources.filter((role) => textAt(role.value, path)?.trim());
  const texts = speaking.map((role) => textAt(role.value, path) ?? '');
  return { value: joinParagraphs(texts), parts: speaking.map((role) => partOf(role, path)) };
};

const join: Merge = (sources, path) =>
  asList(withoutRepeats(sources.flatMap((role) => itemsOf(role, path))));

const intersect: Merge = (sources, path) => {
  const narrowed = sources.reduce<Part[] | undefined>((inherited, role) => {
    const own = itemsOf(role, path).filter(({ value }) => typeof value === 'string');
    if (!inherited) return own;
    const limit = textsAt(asList(inherited).value, []);
    const survivors = own.flatMap((part) =>
      narrowTo(part.value as string, limit).map((tool) => {
        const source = tool === part.value ? part : (inherited[limit.indexOf(tool)] ?? part);
        return { value: tool, origin: source.origin };
      }),
    );
    return withoutRepeats(survivors);
  }, undefined);
  return asList(withoutRepeats(narrowed ?? []));
};

const perKey: Merge = (sources, path) => {
  const parts = new Map<string, Part>();
  for (const role of sources) {
    for (const [key] of entriesAt(role.value, path)) {
      parts.set(key, { ...partOf(role, [...path, key]), keys: [key] });
    }
  }
  return asMap([...parts.values()]);
};

const byName: Merge = (sources, path) => {
  const items = sources.flatMap((role) => itemsOf(role, path));
  const parts = new Map(items.map((part) => [textAt(part.value, ['name']) ?? part, part]));
  return asList([...parts.values()]);
};

/** The values under `path` that are not maps with something in them. */
export function leavesOf(role: Role, path: Path, keys: Path = []): Part[] {
  const entries = entriesAt(role.value, [...path, ...keys]);
  if (entries.length > 0) return entries.flatMap(([key]) => leavesOf(role, path, [...keys, key]));
  return keys.length > 0 ? [{ ...partOf(role, [...path, ...keys]), keys }] : [];
}

/** A part's place and those of the maps around it, the outermost first. */
function placesOf({ keys = [] }: Part): string[] {
  return keys.map((_, depth) => formatPath(keys.slice(0, depth + 1)));
}

/** Maps merge key by key; for anything else the later value wins. */
export function overlay(layers: Part[][]): Merged {
  const placeOf = (part: Part): string => formatPath(part.keys ?? []);
  const parts = layers.reduce((below, layer) => {
    if (layer.length === 0 || below.length === 0) return [...below, ...layer];
    const filled = new Set(below.flatMap(placesOf));
    // An empty map has no keys to win with.
    const winners = layer.filter((part) => !isMap(part.value) || !filled.has(placeOf(part)));
    const [won, entered] = [new Set(winners.map(placeOf)), new Set(winners.flatMap(placesOf))];
    const kept = below.filter(
      (part) => !entered.has(placeOf(part)) && !placesOf(part).some((place) => won.has(place)),
    );
    return [...kept, ...winners];
  }, []);
  return asMap(parts);
}

const deep: Merge = (sources, path, self) => {
  const passesDown = ({ keys = [] }: Part): boolean => isInherited(keys);
  return overlay(
    sources.map((role) => leavesOf(role, path).filter((part) => role === self || passesDown(part))),
  );
};

const MERGES: Record<MergeRule, Merge> = {
  last,
  paragraphs,
  join,
  intersect,
  'per-key': perKey,
  'by-name': byName,
  deep,
};

/** The resolved value of a field, or undefined if no role in the lineage sets it. */
export function mergeField(lineage: Lineage, field: InheritedField): Merged | undefined {
  const sources = sourcesOf(lineage, field);
  if (sources.length === 0) return undefined;
  const merged = MERGES[field.rule](sources, field.path, lineage.role);
  const allWithheld = field.rule === 'deep' && merged.parts.length === 0;
  return allWithheld && !sources.includes(lineage.role) ? undefined : merged;
}

/** The resolved tool list of a field; undefined where no role sets one. */
export function mergeTools(lineage: Lineage, field: InheritedField): string[] | undefined {
  const merged = mergeField(lineage, field);
  return merged && textsAt(merged.value, []);
}
