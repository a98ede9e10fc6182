export interface Paragraph {
  text: string;
  start: number;
  /** Where the next paragraph starts. */
  end: number;
}

const FENCE = /^\s*(`{3,}|~{3,})/;

/** Blank lines part paragraphs, except in a code fence or before indented text. */
export function splitParagraphs(text: string): Paragraph[] {
  const starts: number[] = [];
  let fence: string | undefined;
  let afterBlank = true;
  let offset = 0;

  for (const line of text.split('\n')) {
    const blank = line.trim() === '';
    if (!blank && (starts.length === 0 || (afterBlank && !fence && /^\S/.test(line))))
      starts.push(offset);
    const marker = FENCE.exec(line)?.[1];
    if (fence === undefined) fence = marker;
    else if (marker?.startsWith(fence) && line.trim() === marker) fence = undefined;
    afterBlank = blank;
    offset += line.length + 1;
  }
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? text.length;
    return { text: text.slice(start, end).trimEnd(), start, end };
  });
}

/** The text without the first occurrence of each of `removed`. */
export function withoutParagraphs(text: string, removed: readonly string[]): string {
  const pending = new Set(removed);
  const kept = splitParagraphs(text).filter((paragraph) => !pending.delete(paragraph.text));
  const rest = kept
    .map(({ start, end }) => text.slice(start, end))
    .join('')
    .trimEnd();
  return rest && rest + (text.endsWith('\n') ? '\n' : '');
}

/** Anything shorter, such as a rule or "Thanks.", says too little to be worth moving. */
export const SHORTEST_PARAGRAPH = 30;

function headingLevel(paragraph: string): number {
  return /^#{1,6}(?= )/.exec(paragraph)?.[0].length ?? Infinity;
}

/** The paragraphs that the one at `index` introduces: a heading's section, or a lead-in's next. */
function introducedBy(paragraphs: string[], index: number): string[] | undefined {
  const paragraph = paragraphs[index] ?? '';
  const level = headingLevel(paragraph);
  const following = paragraphs.slice(index + 1);
  if (level === Infinity) return /:\**$/.test(paragraph) ? following.slice(0, 1) : undefined;
  const end = following.findIndex((next) => headingLevel(next) <= level);
  return (end < 0 ? following : following.slice(0, end)).filter((next) => /[\p{L}\d]/u.test(next));
}

/** The paragraphs that all the texts have, less those that introduce something which must stay. */
export function sharedParagraphs(texts: readonly string[]): string[] {
  const lists = texts.map((text) => splitParagraphs(text).map((paragraph) => paragraph.text));
  const sets = lists.map((list) => new Set(list));
  const shared = new Set(lists[0]?.filter((paragraph) => sets.every((set) => set.has(paragraph))));

  const canMove = (paragraph: string): boolean =>
    lists.every((list) => {
      const introduced = introducedBy(list, list.indexOf(paragraph));
      if (!introduced?.length) return paragraph.length >= SHORTEST_PARAGRAPH;
      return introduced.every((next) => shared.has(next));
    });
  for (let size = -1; size !== shared.size;) {
    size = shared.size;
    for (const paragraph of [...shared].reverse())
      if (!canMove(paragraph)) shared.delete(paragraph);
  }
  return [...shared];
}
