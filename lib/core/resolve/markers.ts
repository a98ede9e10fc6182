import { listAt, textAt, textsAt, valueAt, type Value, type ValueMap } from '../document/value';
import { labelsOf, type Block } from './blocks';
import { PREAMBLE, PROMPT, type InheritedField } from './fields';

export const MARKERS_PATH = ['extensions', 'rolesmith', 'sections'] as const;

/** Where a role wants one inherited section. Markers for a run of sections are written as one entry. */
export interface Marker {
  /** The ancestor whose preamble has the section. */
  from?: string;
  heading: string;
  /** A heading of the role's own text. Without one, the section goes to the end. */
  before?: string;
  field: InheritedField;
  /** The line breaks below the section, or above it if it goes to the end. */
  gap: string;
}

export const USUAL_GAP = '\n\n';
const MOST_BLANK_LINES = 100;

function gapOf(blankLines: Value | undefined): string {
  const fits = typeof blankLines === 'number' && blankLines >= 0 && blankLines <= MOST_BLANK_LINES;
  return fits ? '\n'.repeat(blankLines + 1) : USUAL_GAP;
}

export function markersIn(entry: Value): Marker[] {
  return textsAt(entry, ['headings']).map((heading) => ({
    from: textAt(entry, ['from']),
    heading,
    before: textAt(entry, ['before']),
    field: textAt(entry, ['in']) === 'preamble' ? PREAMBLE : PROMPT,
    gap: gapOf(valueAt(entry, ['blankLines'])),
  }));
}

export function markersOf(role: Value, field: InheritedField): Marker[] {
  const markers = listAt(role, MARKERS_PATH).flatMap(markersIn);
  return markers.filter((marker) => marker.field === field);
}

export function writeMarkers(markers: readonly Marker[]): ValueMap[] {
  const runs: { first: Marker; headings: string[] }[] = [];
  const settings = ['from', 'before', 'field', 'gap'] as const;
  for (const marker of markers) {
    const run = runs.at(-1);
    if (run && settings.every((key) => run.first[key] === marker[key]))
      run.headings.push(marker.heading);
    else runs.push({ first: marker, headings: [marker.heading] });
  }
  return runs.map(({ first: { from, before, field, gap }, headings }) => ({
    ...(from !== undefined && { from }),
    headings,
    ...(field === PREAMBLE && { in: 'preamble' }),
    ...(before !== undefined && { before }),
    ...(gap !== USUAL_GAP && { blankLines: gap.length - 1 }),
  }));
}

/** A role's own blocks and its markers in reading order, each with the gap that then follows it. */
export function arrange<Own extends Block, Marked extends Marker>(
  own: readonly Own[],
  markers: readonly Marked[],
): (Own | Marked)[] {
  const labels = labelsOf(own);
  const above = new Map<string | undefined, Marked[]>(labels.map((label) => [label, []]));
  const atEnd: Marked[] = [];
  for (const marker of markers) (above.get(marker.before) ?? atEnd).push(marker);

  const items = own.flatMap((block, index) => [...(above.get(labels[index]) ?? []), block]);
  const ending = own.at(-1)?.gap ?? '\n';
  for (const marker of atEnd) {
    const previous = items.pop();
    if (previous) items.push({ ...previous, gap: marker.gap });
    items.push({ ...marker, gap: ending });
  }
  return items;
}
