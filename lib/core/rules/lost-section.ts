import type { Finding } from '../document/problem';
import { listAt, textAt, type Path } from '../document/value';
import { quote } from '../document/wording';
import { labelsOf, splitBlocks } from '../resolve/blocks';
import { PREAMBLE, PROMPT } from '../resolve/fields';
import { markersIn, MARKERS_PATH } from '../resolve/markers';
import { SectionPlacer } from '../resolve/section-placer';
import type { LineageRule } from './rule';

function warning(place: Path, message: string): Finding {
  const path = [...MARKERS_PATH, ...place];
  return { rule: 'extends/lost-section', severity: 'warning', path, message };
}

/** A marker goes by headings, so rewording one sends a section to the end of the prompt. */
export const lostSection: LineageRule = (lineage) => {
  const { role } = lineage;
  const entries = listAt(role.value, MARKERS_PATH);
  if (entries.length === 0) return [];
  const placer = new SectionPlacer(lineage);
  const ownHeadings = new Map(
    [PROMPT, PREAMBLE].map((field) => {
      const blocks = splitBlocks(textAt(role.value, field.path) ?? '');
      return [field, new Set(labelsOf(blocks))];
    }),
  );

  return entries.map(markersIn).flatMap((markers, entry) => {
    const findings = markers.flatMap((marker, index) => {
      if (placer.find(role, marker).length > 0) return [];
      const message = `The section ${quote(marker.heading)} is not in the parent’s preamble. If it has a new heading, write that here; until then it follows the prompt.`;
      return [warning([entry, 'headings', index], message)];
    });
    const [first] = markers;
    if (first?.before === undefined || ownHeadings.get(first.field)?.has(first.before))
      return findings;
    const message = `This role has no heading ${quote(first.before)}, so ${quote(first.heading)} goes to the end. Name the heading that it belongs before.`;
    return [...findings, warning([entry, 'before'], message)];
  });
};
