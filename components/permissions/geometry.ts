/** A place in the grid. Row -1 holds the tools' names, and column -1 the roles'. */
export interface Position {
  row: number;
  column: number;
}

/** Sizes in pixels. Every row and column has the same, so places follow from arithmetic. */
export interface Geometry {
  /** Columns are wide enough for words beside their icons, and for level headings. */
  roomy: boolean;
  nameWidth: number;
  columnWidth: number;
  headerHeight: number;
  rowHeight: number;
}

const COLUMN = { least: 26, roomy: 64, most: 132 };
const WIDE_PANE = 900;
const NAME = { least: 148, most: 380, share: 0.3 };

export function geometryFor(width: number, columns: number, withAnswers: boolean): Geometry {
  const least = withAnswers ? 168 : NAME.least;
  const wantedName = Math.min(Math.max(least, width * NAME.share), NAME.most);
  const fitting = Math.floor((width - wantedName) / columns);
  const columnWidth = Math.min(Math.max(fitting, COLUMN.least), COLUMN.most);
  const spare = width - columns * columnWidth;
  // Once the columns have to scroll anyway, the names may as well be legible.
  const nameWidth = spare >= wantedName ? spare : Math.max(wantedName, Math.min(width * 0.4, 216));
  const roomy = columnWidth >= COLUMN.roomy;
  const uprightHeight = width > WIDE_PANE ? 132 : 88;
  return {
    roomy,
    nameWidth: Math.floor(Math.min(nameWidth, NAME.most)),
    columnWidth,
    headerHeight: roomy ? 44 : uprightHeight,
    rowHeight: withAnswers ? 42 : 28,
  };
}

const OVERSCAN = 4;

/** The first index in and around a stretch of pixels, and the one after the last. */
export function rangeWithin(start: number, length: number, size: number): [number, number] {
  return [Math.floor(start / size) - OVERSCAN, Math.ceil((start + length) / size) + OVERSCAN];
}

/** The indexes of a range that exist, and `kept` wherever it is. */
export function indexesIn([from, to]: [number, number], total: number, kept = -1): number[] {
  const [first, end] = [Math.max(0, from), Math.min(total, to)];
  const indexes = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
  if (kept < 0 || indexes.includes(kept)) return indexes;
  return kept < first ? [kept, ...indexes] : [...indexes, kept];
}

/** The nearest scroll offset at which an item is whole, in a window of that length. */
export function offsetShowing(index: number, size: number, offset: number, length: number): number {
  return index < 0 ? offset : Math.min(index * size, Math.max(offset, (index + 1) * size - length));
}
