import { FORMATS } from '../clients/formats';
import type { ValueMap } from '../document/value';
import type { Draft } from '../formats/draft';
import { BLANK_CONTEXT, type ClientFormat, type Context } from '../formats/format';
import { sameLimits, strictest, type ToolLimits } from '../tools/algebra';
import type { Doubt } from './role-document';

/** A file that is known by its content alone may be another client's, with limits of that client's. */
function withRivalLimits(draft: Draft, format: ClientFormat, context: Context): Draft {
  const { source, claim } = context;
  const isKnownByName = format.isEvident?.({ ...BLANK_CONTEXT.source, path: source.path });
  if (source.shape !== 'markdown' || claim || isKnownByName) return draft;

  const rivals = FORMATS.filter(
    (rival) => rival.client !== format.client && rival.recognises(source),
  );
  return rivals.reduce((current, rival) => {
    const { allowed, denied } = rival.read(source.fields, context).tools;
    const tools = strictest(current.tools, { allowed: current.tools.allowed ?? allowed, denied });
    if (sameLimits(tools, current.tools)) return current;

    const note = `It was read as a ${format.label} file, but could be ${rival.label}’s. The limits of both apply, which grants less.`;
    const doubts = [...(current.doubts ?? []), note];
    return { ...current, tools, notes: [...current.notes, note], doubts };
  }, draft);
}

/** The guesses in a reading that a client may not share, and so run the agent with fewer limits. */
function doubtsAbout(draft: Draft, { source }: Context, readings: ToolLimits[]): Doubt[] {
  if (draft.type !== 'agent') return [];
  const repairs = source.repairs.filter((note) => !source.harmlessRepairs?.includes(note));
  return [...repairs, ...(draft.doubts ?? [])].map((note) => ({
    note,
    // The role gets what all readings grant, which hides it when only one of them grows.
    key: JSON.stringify([note.replace(/\bline \d+/gi, ''), readings.length > 1 ? readings : []]),
  }));
}

/** Where a header can be read in several ways, a role gets only what every reading grants. */
export function readDraft(
  format: ClientFormat,
  fields: ValueMap,
  context: Context,
): { draft: Draft; doubts: Doubt[] } {
  const first = format.read(fields, context);
  const others = context.source.alternatives.map((other) => format.read(other, context).tools);
  const tools = others.reduce(strictest, first.tools);
  const draft = withRivalLimits({ ...first, tools }, format, context);
  return { draft, doubts: doubtsAbout(draft, context, [first.tools, ...others]) };
}
