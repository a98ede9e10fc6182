import type { Flaw } from '../flaw';
import { lineRanges } from '../locate';
import { lineBreakOf } from '../scan';
import { insertAt, type Range } from '../text-edit';

/** How a header stands in its file. Lines count from 0. */
export interface Placement {
  fenced: boolean;
  opened: boolean;
  late: boolean;
  closed: boolean;
  /** The opening `---`, or the first field without one. */
  firstLine: number;
  lastFieldLine: number;
  /** Where a second header opens. */
  secondLine?: number;
}

export function positionFlaws(text: string, placement: Placement): Flaw[] {
  const { fenced, opened, late, closed, firstLine, lastFieldLine, secondLine } = placement;
  if (!fenced && opened && !late && closed && secondLine === undefined) return [];

  const lines = lineRanges(text);
  const lineAt = (index: number): Range => lines[index] ?? { start: 0, end: 0 };
  const [first, last, lineBreak] = [lineAt(firstLine), lineAt(lastFieldLine), lineBreakOf(text)];
  const above = { start: lineAt(0).start, end: first.start };
  const isTop = text.slice(above.start, above.end).trim() === '';
  const flaws: Flaw[] = [];
  const report = (message: string, range: Range, edits?: Flaw['edits']): void => {
    flaws.push({ kind: 'position', message, range, edits });
  };

  if (fenced) report('A code fence around the header was taken off.', first);
  if (!opened) {
    const edits = isTop ? [{ ...above, text: `---${lineBreak}` }] : undefined;
    report('The header had no opening `---`.', first, edits);
  } else if (late) {
    const edits = isTop ? [{ ...above, text: '' }] : undefined;
    report('The header did not start on the first line.', first, edits);
  }
  if (!closed) {
    const message = `The header had no closing \`---\`. It was read up to line ${lastFieldLine + 1}.`;
    const closer = last.start === last.end ? `---${lineBreak}` : `${lineBreak}---`;
    report(message, last, [insertAt(last.end, closer)]);
  }
  if (secondLine !== undefined) {
    const message = 'It had two headers, which were read as one.';
    flaws.push({ kind: 'syntax', message, range: lineAt(secondLine) });
  }
  return flaws;
}
