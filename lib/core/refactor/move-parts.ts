import { intendedValue, type Operation } from '../document/edit/operation';
import { listAt, withValue, type Path, type Value } from '../document/value';
import { count } from '../document/wording';
import { EXTENDS_PATH, ossaKind } from '../kinds/ossa/ossa-kind';
import { labelsOf, splitBlocks } from '../resolve/blocks';
import { PREAMBLE, PROMPT } from '../resolve/fields';
import { MARKERS_PATH, markersOf, USUAL_GAP, writeMarkers } from '../resolve/markers';
import { removal } from '../schema/removal';
import { cutSections, type Cut } from './cut-sections';
import type { SectionPart, SharedPart } from './shared-parts';

export interface Rewrite {
  value: Value;
  operations: Operation[];
}

export interface Move {
  parent: Value;
  /** In the order of the roles. */
  children: Rewrite[];
}

/** A section with the label that it has in the parent. */
type ParentSection = SectionPart & Pick<Cut, 'from' | 'heading'>;

/** The deepest come first, so that none becomes a subsection of the one above it. */
function parentSections(from: string, parts: readonly SharedPart[]): ParentSection[] {
  const sections = parts
    .filter((part) => part.kind === 'section')
    .sort((a, b) => b.level - a.level);
  const blocks = sections.map(({ text }) => splitBlocks(text));
  const labels = labelsOf(blocks.flat());
  let start = 0;
  return sections.map((section, index) => {
    const heading = labels[start] ?? '';
    start += blocks[index]?.length ?? 0;
    return { ...section, from, heading };
  });
}

function parentManifest(
  name: string,
  parts: readonly SharedPart[],
  sections: readonly SectionPart[],
  children: number,
): Value {
  const description = `What ${count(children, 'role')} have in common`;
  let manifest = ossaKind.starter(name, new Date());
  manifest = withValue(manifest, ['metadata', 'description'], description);
  const preamble = sections.map(({ text }) => text).join(USUAL_GAP);
  if (preamble) manifest = withValue(manifest, PREAMBLE.path, `${preamble}\n`);
  for (const part of parts) {
    const { path } = part.field;
    if (part.kind === 'text') manifest = withValue(manifest, path, part.text);
    if (part.kind === 'list')
      manifest = withValue(manifest, path, [...listAt(manifest, path), ...part.items]);
  }
  return withValue(manifest, ['extensions', 'rolesmith', 'abstract'], true);
}

/** Entries go one by one, so that the comments on the others stay. */
function entryRemovals(role: Value, path: Path, items: readonly Value[]): Operation[] {
  const entries = listAt(role, path);
  const indexes = entries.flatMap((item, index) => (items.includes(item) ? [index] : []));
  if (indexes.length === entries.length) return [removal(ossaKind.schema, role, path)];
  return indexes.reverse().map((index) => ({ type: 'remove', path: [...path, index] }));
}

/** `child` is the role's place among the chosen ones. */
function sectionEdits(role: Value, child: number, sections: readonly ParentSection[]): Operation[] {
  if (sections.length === 0) return [];
  const edits: Operation[] = [];
  const allMarkers = [PROMPT, PREAMBLE].flatMap((field) => {
    const cuts = sections
      .filter((section) => section.field === field)
      .flatMap(({ places, from, heading }) => {
        const place = places[child];
        return place ? [{ ...place, from, heading }] : [];
      });
    if (cuts.length === 0) return markersOf(role, field);
    // An emptied field stays, because markers count only for a role that sets their field.
    const { text, markers } = cutSections(role, field, cuts);
    edits.push({ type: 'set', path: field.path, value: text });
    return markers;
  });
  return [...edits, { type: 'set', path: MARKERS_PATH, value: writeMarkers(allMarkers) }];
}

/** The new parent `name` with `parts`, and the roles as its children, without them. */
export function moveParts(
  roles: readonly Value[],
  name: string,
  parts: readonly SharedPart[],
): Move {
  const sections = parentSections(name, parts);
  const children = roles.map((role, child) => {
    const rewrite: Rewrite = { value: role, operations: [] };
    const apply = (operations: Operation[]): void => {
      rewrite.value = operations.reduce(intendedValue, rewrite.value);
      rewrite.operations.push(...operations);
    };
    const adoption = [...EXTENDS_PATH, listAt(role, EXTENDS_PATH).length];
    apply([{ type: 'set', path: adoption, value: { role: name } }]);
    apply(sectionEdits(role, child, sections));
    for (const part of parts) {
      const { path } = part.field;
      if (part.kind === 'text') apply([removal(ossaKind.schema, rewrite.value, path)]);
      if (part.kind === 'list') apply(entryRemovals(rewrite.value, path, part.items));
    }
    return rewrite;
  });
  return { parent: parentManifest(name, parts, sections, roles.length), children };
}
