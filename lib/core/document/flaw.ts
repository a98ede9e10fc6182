import type { Range, TextEdit } from './text-edit';

/** A spot that a strict reader would trip over, and that was read as its writer meant it. */
export interface Flaw {
  /**
   * `unquoted` is a top-level value on one line that only needed quotes. `position` is a header
   * that is not at the very top between two `---` lines.
   */
  kind: 'unquoted' | 'syntax' | 'position';
  message: string;
  range: Range;
  /** Make this spot valid without changing the value, where there is one clear way. */
  edits?: TextEdit[];
}
