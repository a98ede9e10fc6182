import { clientById } from '@/lib/core/clients/formats';
import { someNames } from '@/lib/core/document/wording';
import type { Origin } from '@/lib/core/resolve/merge';
import { holdingIn } from '@/lib/core/review/permissions/cells';
import type { CellOptions } from '@/lib/core/review/permissions/edit-cell';
import type { Cell, Column, MatrixQuery, Row, Via } from '@/lib/core/review/permissions/types';
import {
  answerText,
  questionText,
  reasonText,
  stateText,
  viaText,
} from '@/lib/core/review/permissions/wording';

export interface ChosenCell {
  row: Row;
  column: Column;
  cell: Cell;
  query: MatrixQuery;
  via?: Via;
  other?: Cell;
}

/** A sentence about a cell, and the line that it speaks of. */
export interface Note {
  text: string;
  origin?: Origin;
}

const MOST_NAMES = 6;
const MOST_REASONS = 200;

function standingNote({ standing, fault, client, isMain }: Row, cell: Cell): Note | undefined {
  if (fault) {
    return { text: `An error keeps this from being known. ${fault.message}`, origin: fault.origin };
  }
  if (standing === 'guidance') return { text: 'This is guidance for agents, and uses no tools.' };
  if (standing === 'abstract') return { text: 'An abstract role only passes its limits on.' };
  const isOpen =
    !isMain && cell.state === 'unrestricted' && !cell.reasons.some((r) => r.effect === 'allows');
  const text = client ? 'It has no list of tools.' : 'Neither it nor a parent has an allow-list.';
  return isOpen ? { text } : undefined;
}

function reasonNotes({ reasons }: Cell): Note[] {
  const notes: Note[] = reasons.slice(0, MOST_REASONS).map((reason) => {
    if (reason.effect === 'note') return { text: reason.note, origin: reason.origin };
    const text =
      reason.effect === 'omits' ? 'Left out of the allow-list of' : `${reasonText(reason)} by`;
    return { text, origin: reason.origin };
  });
  const unlisted = reasons.length - notes.length;
  return unlisted > 0 ? [...notes, { text: `And ${unlisted} more.` }] : notes;
}

function viaNote(via: Via): Note {
  const doubt = via.grade === 'unknown' ? ', which has errors or is not in this workspace' : '';
  return { text: `By delegating, it is reached ${viaText(via)}${doubt}.` };
}

function delegatesNote(delegates: readonly string[]): Note {
  return { text: `Directly or in turn, it reaches ${someNames(delegates, MOST_NAMES)}.` };
}

/** The same tool in the client that is compared with. */
function otherNotes(other: Cell, client: string | undefined): Note[] {
  return [{ text: `In ${clientById(client)?.label}: ${stateText(other)}.` }, ...reasonNotes(other)];
}

/** Why a question's answer is yes where this cell says no. */
function answerNote({ answer }: Row, cell: Cell, { question }: MatrixQuery): Note | undefined {
  if (!question || !answer || holdingIn(cell)) return undefined;
  return {
    text: `It counts among those who can ${questionText(question)}, for this: ${answerText(answer)}.`,
  };
}

/** Why the tool cannot be allowed or denied here, where a line elsewhere decides. */
function obstacleNotes({ choices }: CellOptions): Note[] {
  return (['allow', 'deny'] as const).flatMap((stance) => {
    const choice = choices?.[stance];
    if (!choice || !('refusal' in choice) || !choice.origin) return [];
    return { text: choice.refusal, origin: choice.origin };
  });
}

export function notesOn(
  { row, cell, via, other, query }: ChosenCell,
  options?: CellOptions,
): Note[] {
  const obstacles = options ? obstacleNotes(options) : [];
  // An obstacle says all that a reason on the same line would.
  const lines = new Set(obstacles.map(({ origin }) => JSON.stringify(origin)));
  const notes = [
    standingNote(row, cell),
    ...reasonNotes(cell).filter(({ origin }) => !lines.has(JSON.stringify(origin))),
    ...obstacles,
    via && viaNote(via),
    answerNote(row, cell, query),
    ...(other ? otherNotes(other, query.versus) : []),
    options?.delegates.length ? delegatesNote(options.delegates) : undefined,
  ];
  return notes.filter((note) => note !== undefined);
}
