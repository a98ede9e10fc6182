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

interface FoundSection {
  index: number;
  inner: string;
  /** What stands between its end and the next section. */
  after: string;
}

const BEFORE_A_SECTION = /(?=<!-- rolesmith:begin )/;

export class MarkdownFile implements SharedFile {
  /** The text, cut where each section begins, so that finding one does not search all the others. */
  private readonly parts: string[];

  constructor(text: string) {
    this.parts = text.split(BEFORE_A_SECTION);
  }

  get(slot: Slot): Value | undefined {
    return this.find(slot)?.inner.replace(/^\r?\n/, '');
  }

  set(slot: Slot, value: Value | undefined): void {
    const found = this.find(slot);
    if (typeof value !== 'string') {
      if (found) this.remove(found);
      return;
    }
    const lineBreak = lineBreakOf(this.parts.find((part) => /[\r\n]/.test(part)) ?? '');
    const section = `${marker('begin', slot)}\n${value}${marker('end', slot)}`.replace(
      /\r?\n/g,
      lineBreak,
    );
    if (found) this.parts[found.index] = section + found.after;
    else this.append(section, lineBreak);
  }

  text(): string | undefined {
    const text = this.parts.join('');
    return text.trim() === '' ? undefined : text;
  }

  private append(section: string, lineBreak: string): void {
    const last = this.parts.pop();
    if (last) this.parts.push(last + lineBreak.repeat(last.endsWith('\n') ? 1 : 2));
    this.parts.push(section + lineBreak);
  }

  private remove({ index, after }: FoundSection): void {
    const before = this.parts[index - 1];
    if (before) {
      const joined = before.replace(/(?<=\n)\r?\n$/, '') + after.replace(/^\r?\n/, '');
      this.parts.splice(index - 1, 2, joined);
    } else {
      this.parts.splice(0, index + 1, after.trimStart());
    }
  }

  private find(slot: Slot): FoundSection | undefined {
    const [begin, end] = [marker('begin', slot), marker('end', slot)];
    const index = this.parts.findIndex((part) => part.startsWith(begin));
    const part = this.parts[index];
    if (part === undefined) return undefined;
    const endsAt = part.indexOf(end);
    if (endsAt < 0) {
      const limit = index < this.parts.length - 1 ? 'the next section' : 'its end';
      throw new Error(`It has no ${end} between ${begin} and ${limit}.`);
    }
    return {
      index,
      inner: part.slice(begin.length, endsAt),
      after: part.slice(endsAt + end.length),
    };
  }
}
