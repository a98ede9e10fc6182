import { lineBreakOf } from '../document/scan';
import type { Value } from '../document/value';
import type { Slot } from '../receipts/slots';
import type { SharedFile } from './pieces';

function marker(edge: 'begin' | 'end', slot: Slot): string {
  return `<!-- rolesmith:${edge} ${slot.kind === 'section' ? slot.id : ''} -->`;
}

/** A role's own text must not be able to end its section, or open another. */
export function sectionText(text: string): string {
  return `${text.replaceAll('<!-- rolesmith:', '<!-- rolesmith :').trimEnd()}\n`;
}

export class MarkdownFile implements SharedFile {
  constructor(private current: string) {}

  get(slot: Slot): Value | undefined {
    const range = this.find(slot);
    const inner =
      range &&
      this.current.slice(
        range.start + marker('begin', slot).length,
        range.end - marker('end', slot).length,
      );
    return inner?.replace(/^\r?\n/, '');
  }

  set(slot: Slot, value: Value | undefined): void {
    const lineBreak = lineBreakOf(this.current);
    const section =
      typeof value === 'string'
        ? `${marker('begin', slot)}\n${value}${marker('end', slot)}`.replace(/\r?\n/g, lineBreak)
        : '';
    const range = this.find(slot);
    if (range) {
      const [before, after] = [this.current.slice(0, range.start), this.current.slice(range.end)];
      this.current = section
        ? before + section + after
        : before.replace(/(?<=\n)\r?\n$/, '') + after.replace(before ? /^\r?\n/ : /^\s+/, '');
    } else if (section) {
      const gap = this.current === '' ? '' : lineBreak.repeat(this.current.endsWith('\n') ? 1 : 2);
      this.current += gap + section + lineBreak;
    }
  }

  text(): string | undefined {
    return this.current.trim() === '' ? undefined : this.current;
  }

  private find(slot: Slot): { start: number; end: number } | undefined {
    const start = this.current.indexOf(marker('begin', slot));
    if (start < 0) return undefined;
    const end = this.current.indexOf(marker('end', slot), start);
    if (end < 0)
      throw new Error(`It has no ${marker('end', slot)} after the line that begins that section.`);
    return { start, end: end + marker('end', slot).length };
  }
}
