import { textAt, type Value } from '../document/value';
import {
  joinBlocks,
  labelsOf,
  OPENING,
  sectionAt,
  splitBlocks,
  type Block,
} from '../resolve/blocks';
import type { InheritedField } from '../resolve/fields';
import { markersOf } from '../resolve/markers';

export interface Section {
  text: string;
  level: number;
  /** The indexes of its first block and of the one after its last. */
  start: number;
  end: number;
}

export interface SharedSection {
  text: string;
  level: number;
  /** Where each of the roles has it. */
  places: Section[];
}

/** Anything shorter, such as "Thanks.", says too little to be worth moving. */
const SHORTEST_SECTION = 30;

function hasText({ heading, body }: Block): boolean {
  return /[\p{L}\d]/u.test(heading === OPENING ? body : body.slice(heading.length));
}

/** One role's text, and which of its sections are still free to move. */
export class Outline {
  readonly sections: Section[];
  private readonly blocks: Block[];
  private readonly moving = new Set<Block>();

  constructor(role: Value, field: InheritedField) {
    this.blocks = splitBlocks(textAt(role, field.path) ?? '');
    const labels = labelsOf(this.blocks);
    const anchors = new Set(markersOf(role, field).map(({ before }) => before));

    this.sections = this.blocks.flatMap(({ level }, start) => {
      const blocks = sectionAt(this.blocks, start);
      const [text, end] = [joinBlocks(blocks, ''), start + blocks.length];
      const holdsInherited = labels.slice(start + 1, end).some((label) => anchors.has(label));
      const isWorthIt = text.length >= SHORTEST_SECTION && blocks.some(hasText);
      return isWorthIt && !holdsInherited ? [{ text, level, start, end }] : [];
    });
  }

  findFree(text: string): Section | undefined {
    return this.sections.find((section) => section.text === text && this.isFree(section));
  }

  take({ start, end }: Section): void {
    for (const block of this.blocks.slice(start, end)) this.moving.add(block);
  }

  private isFree({ level, start, end }: Section): boolean {
    const own = new Set(this.blocks.slice(start, end));
    if ([...own].some((block) => this.moving.has(block))) return false;
    const parent = this.blocks.slice(0, start).findLastIndex((block) => block.level < level);
    if (parent < 0) return true;
    // The heading above it must keep something.
    return sectionAt(this.blocks, parent).some(
      (block) => !own.has(block) && !this.moving.has(block) && hasText(block),
    );
  }
}

/** The largest sections that are the same in all the roles, in the first role's order. */
export function sharedSections(roles: readonly Value[], field: InheritedField): SharedSection[] {
  const outlines = roles.map((role) => new Outline(role, field));
  const outermostFirst = outlines[0]?.sections.toSorted((a, b) => a.level - b.level) ?? [];
  const shared: SharedSection[] = [];

  for (const { text, level } of outermostFirst) {
    const places = outlines.flatMap((outline) => outline.findFree(text) ?? []);
    if (places.length < outlines.length) continue;
    places.forEach((place, index) => outlines[index]?.take(place));
    shared.push({ text, level, places });
  }
  return shared.sort((a, b) => (a.places[0]?.start ?? 0) - (b.places[0]?.start ?? 0));
}
