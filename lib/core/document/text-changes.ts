import { diffChars, diffLines } from 'diff';
import { editBetween, type TextEdit } from './text-edit';

/** Past this many changes the text is as good as new, and comparing it gets slow. */
const MOST_CHANGES = 200;

/** The same change, without the characters at its ends that stay as they are. */
export function narrowed(text: string, edit: TextEdit): TextEdit {
  const change = editBetween(text.slice(edit.start, edit.end), edit.text);
  return { start: edit.start + change.start, end: edit.start + change.end, text: change.text };
}

/** Edits that turn `before` into `after`, and leave out the lines or characters that they share. */
export function changesBetween(
  before: string,
  after: string,
  unit: 'line' | 'character' = 'line',
): TextEdit[] {
  const whole = editBetween(before, after);
  const old = before.slice(whole.start, whole.end);
  const options = { maxEditLength: MOST_CHANGES };
  const parts =
    unit === 'line' ? diffLines(old, whole.text, options) : diffChars(old, whole.text, options);
  if (!parts) return [whole];

  const edits: TextEdit[] = [];
  let offset = whole.start;
  let open: TextEdit | undefined;
  for (const { added, removed, value } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) edits.push((open = { start: offset, end: offset, text: '' }));
    if (!added) offset += value.length;
    if (open && added) open.text += value;
    if (open) open.end = offset;
  }
  return edits.map((edit) => narrowed(before, edit));
}
