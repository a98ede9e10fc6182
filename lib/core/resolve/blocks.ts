/** A heading with its text up to the next heading of any level. */
export interface Block {
  /** The heading's line, or `OPENING`. */
  heading: string;
  level: number;
  /** The heading and its text, without the line breaks at the end. */
  body: string;
  /** Those line breaks. */
  gap: string;
}

/** Stands for a heading where there is none: in the text before the first one. */
export const OPENING = '(opening)';
/** Deeper than any heading, so that the opening has no subsections. */
const OPENING_LEVEL = 7;

/** An indented heading belongs to a list item, so it starts no section. */
const HEADING = /^#{1,6}(?=[ \t])/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;

/** The empty lines at the top of a text, which belong to no block. */
export function marginOf(text: string): string {
  return /^\n*/.exec(text)?.[0] ?? '';
}

function blockOf(text: string): Block {
  const [line = ''] = text.split('\n', 1);
  const level = HEADING.exec(line)?.[0].length;
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return {
    heading: level ? line.trimEnd() : OPENING,
    level: level ?? OPENING_LEVEL,
    body: text.slice(0, end),
    gap: text.slice(end),
  };
}

/** The margin and then the joined blocks give the text again, byte for byte. */
export function splitBlocks(text: string): Block[] {
  const starts: number[] = [];
  let fence: string | undefined;
  let offset = 0;

  for (const line of text.split('\n')) {
    const opens = starts.length === 0 ? line !== '' : !fence && HEADING.test(line);
    if (opens) starts.push(offset);
    const mark = FENCE.exec(line)?.[1];
    if (fence === undefined) fence = mark;
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
    offset += line.length + 1;
  }
  return starts.map((start, index) => blockOf(text.slice(start, starts[index + 1])));
}

/** `ending` takes the place of the last block's gap. */
export function joinBlocks(blocks: readonly Block[], ending?: string): string {
  const last = blocks.length - 1;
  return blocks
    .map(({ body, gap }, index) => body + (index === last ? (ending ?? gap) : gap))
    .join('');
}

/** The block at `start` with its subsections. */
export function sectionAt<Item extends Block>(blocks: readonly Item[], start: number): Item[] {
  const level = blocks[start]?.level ?? OPENING_LEVEL;
  const isSubsection = (block?: Block): boolean => block !== undefined && block.level > level;
  let end = start + 1;
  while (isSubsection(blocks[end])) end++;
  return blocks.slice(start, end);
}

/** A name for each block that no other has: `## Notes`, and for a repeat `## Notes (2)`. */
export function labelsOf(blocks: readonly Block[]): string[] {
  const repeats = new Map<string, number>();
  const labels = new Set<string>();
  for (const { heading } of blocks) {
    let label = heading;
    let repeat = repeats.get(heading) ?? 1;
    while (labels.has(label)) label = `${heading} (${++repeat})`;
    repeats.set(heading, repeat);
    labels.add(label);
  }
  return [...labels];
}
