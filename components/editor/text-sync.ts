// Monaco drops a BOM and evens out mixed line ends. Lines and columns are the same in both texts,
// though, so edits cross over by position and the bytes around them stay as they were.
import { BOM, withoutBom } from '@/lib/core/document/decode';
import { LineIndex } from '@/lib/core/document/line-index';
import { applyEdits, editBetween } from '@/lib/core/document/text-edit';

export interface ModelChange {
  range: { startLineNumber: number; startColumn: number; endLineNumber: number; endColumn: number };
  text: string;
}

export function modelRange(text: string, from: number, to: number): ModelChange['range'] {
  const lines = new LineIndex(text);
  const [start, end] = [lines.positionAt(from), lines.positionAt(to)];
  return {
    startLineNumber: start.line,
    startColumn: start.column,
    endLineNumber: end.line,
    endColumn: end.column,
  };
}

export function asModelText(text: string, lineBreak: string): string {
  return withoutBom(text).replace(/\r\n?|\n/g, lineBreak);
}

/** The file's text after changes that left the model holding `modelText`. */
export function applyModelChanges(
  text: string,
  changes: readonly ModelChange[],
  modelText: string,
): string {
  const lines = new LineIndex(text);
  const edits = changes.map(({ range, text: inserted }) => ({
    start: lines.offsetAt({ line: range.startLineNumber, column: range.startColumn }),
    end: lines.offsetAt({ line: range.endLineNumber, column: range.endColumn }),
    text: inserted,
  }));
  const edited = applyEdits(text, edits);
  // An edit can join a lone CR and an LF into one line break. What the user sees then wins.
  if (asModelText(edited, '\n') === asModelText(modelText, '\n')) return edited;
  return (text.startsWith(BOM) ? BOM : '') + modelText;
}

/** The file's text after a plain field, which knows only LF, came to hold `value`. */
export function applyPlainChange(text: string, value: string): string {
  const shown = asModelText(text, '\n');
  const edit = editBetween(shown, value);
  const range = modelRange(shown, edit.start, edit.end);
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const change = { range, text: edit.text.replaceAll('\n', lineBreak) };
  return applyModelChanges(text, [change], value.replaceAll('\n', lineBreak));
}
