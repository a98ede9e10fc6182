import { BOM } from './decode';

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** Converts between offsets and positions. A BOM takes no column, as in every editor. */
export class LineIndex {
  private readonly starts: number[];

  constructor(readonly text: string) {
    this.starts = [text.startsWith(BOM) ? 1 : 0];
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) {
      this.starts.push(lineBreak.index + lineBreak[0].length);
    }
  }

  positionAt(offset: number): Position {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - (this.starts[low] ?? 0)) + 1 };
  }

  offsetAt({ line, column }: Position): number {
    return (this.starts[Math.min(line, this.starts.length) - 1] ?? 0) + column - 1;
  }
}
