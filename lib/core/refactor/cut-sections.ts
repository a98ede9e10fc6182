import { textAt, type Value } from '../document/value';
import { joinBlocks, labelsOf, marginOf, splitBlocks, type Block } from '../resolve/blocks';
import type { InheritedField } from '../resolve/fields';
import { arrange, markersOf, USUAL_GAP, type Marker } from '../resolve/markers';
import type { Section } from './shared-sections';

/** A section of a role's text, and what the parent calls it. */
export interface Cut extends Section {
  from: string;
  heading: string;
}

function isBlock(item: Block | Marker): item is Block {
  return 'body' in item;
}

/** The role's text in reading order, with a marker in place of each cut. */
function withCuts(role: Value, field: InheritedField, cuts: readonly Cut[]): (Block | Marker)[] {
  const blocks = splitBlocks(textAt(role, field.path) ?? '');
  const numbered = blocks.map((block, index) => ({ ...block, index }));
  return arrange(numbered, markersOf(role, field)).flatMap((item): (Block | Marker)[] => {
    if (!('index' in item)) return [item];
    const cut = cuts.find(({ start, end }) => start <= item.index && item.index < end);
    if (!cut) return [item];
    const isLast = item.index === cut.end - 1;
    return isLast ? [{ from: cut.from, heading: cut.heading, field, gap: item.gap }] : [];
  });
}

/**
 * What is left of a field, and the markers that put it together again. Earlier markers are among
 * them, since the heading that one went by may be gone.
 */
export function cutSections(
  role: Value,
  field: InheritedField,
  cuts: readonly Cut[],
): { text: string; markers: Marker[] } {
  const items = withCuts(role, field, cuts);
  const kept = items.filter(isBlock);
  const labels = labelsOf(kept);
  const markers: Marker[] = [];
  let passed = 0;

  items.forEach((item, index) => {
    if (isBlock(item)) {
      passed++;
      return;
    }
    const before = labels[passed];
    const gap = before === undefined ? (items[index - 1]?.gap ?? USUAL_GAP) : item.gap;
    markers.push({ ...item, before, gap });
  });
  const margin = marginOf(textAt(role, field.path) ?? '');
  return { text: margin + joinBlocks(kept, items.at(-1)?.gap), markers };
}
