import type { Draft } from '../formats/draft';
import type { Format } from '../formats/format';
import type { Doubt } from '../formats/role-source';
import type { Source } from '../formats/source';

export const ACCENTS_REPAIR = 'It was not UTF-8, and was read as Windows-1252. Check its accents.';

/** The guesses in a reading that a client may not share, and so run the agent with fewer limits. */
export function doubtsAbout(
  draft: Draft,
  format: Format,
  source: Source,
  repairs: readonly string[],
): Doubt[] {
  if (draft.type !== 'agent') return [];
  const harmless = [ACCENTS_REPAIR, ...(source.harmlessRepairs ?? [])];
  const notes = [...repairs.filter((note) => !harmless.includes(note)), ...(draft.doubts ?? [])];
  // The role gets what all readings grant, which hides it when only one of them grows.
  const readings = source.alternatives.length > 0 ? [source.fields, ...source.alternatives] : [];
  const limits = readings.map((fields) => format.read(source, fields)[0]?.tools);
  return notes.map((note) => ({
    note,
    key: JSON.stringify([note.replace(/\bline \d+/gi, ''), limits]),
  }));
}
