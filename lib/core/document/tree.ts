import type { RuleId } from '../catalogue/catalogue';
import type { Range } from './text-edit';
import type { Path, Scalar } from './value';

// One syntax tree for every language. Ranges are offsets in the file, and end at the last
// character of the value, before any comment or line break.

export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

interface NodeBase extends Range {
  anchor?: string;
}

export interface ScalarNode extends NodeBase {
  type: 'scalar';
  style: ScalarStyle;
  value: Scalar;
}

export interface AliasNode extends NodeBase {
  type: 'alias';
  name: string;
}

export interface CollectionNode extends NodeBase {
  type: 'map' | 'list';
  flow: boolean;
  entries: Entry[];
}

export type SyntaxNode = ScalarNode | AliasNode | CollectionNode;

/** A key with its value, or an item with its dash. */
export interface Entry extends Range {
  key?: Range & { name: string };
  /** Just past the colon or the dash; the entry's start if it has neither. */
  indicatorEnd: number;
  node: SyntaxNode;
}

/** A fault that leaves a document without a value. */
export interface SyntaxFault extends Range {
  rule: RuleId;
  message: string;
  path?: Path;
}

export interface SyntaxTree {
  root?: SyntaxNode;
  faults: SyntaxFault[];
}

export function isCollectionNode(node: SyntaxNode): node is CollectionNode {
  return node.type === 'map' || node.type === 'list';
}

export function isBlockScalar(node: SyntaxNode): boolean {
  return node.type === 'scalar' && (node.style === 'literal' || node.style === 'folded');
}

export function styleOf(node: SyntaxNode | undefined): ScalarStyle | undefined {
  return node?.type === 'scalar' ? node.style : undefined;
}

/** The quotes of a list's item at `index`, or of its last one. */
export function itemStyleOf(list: SyntaxNode, index: number = 0): ScalarStyle | undefined {
  if (list.type !== 'list') return undefined;
  const style = styleOf((list.entries[index] ?? list.entries.at(-1))?.node);
  return style === 'single' || style === 'double' ? style : undefined;
}

export function mapOf(entries: Entry[], { start, end }: Range): CollectionNode {
  return { type: 'map', flow: false, entries, start, end };
}

const keyIndexes = new WeakMap<CollectionNode, Map<string | undefined, Entry>>();

function entryOf(node: SyntaxNode, step: string | number): Entry | undefined {
  if (node.type === 'list' && typeof step === 'number') return node.entries[step];
  if (node.type !== 'map' || typeof step !== 'string') return undefined;
  const index = keyIndexes.get(node) ?? new Map(node.entries.map((e) => [e.key?.name, e]));
  keyIndexes.set(node, index);
  return index.get(step);
}

/** The entries along `path`, for as far as the text spells it out. */
export function entriesAlong(root: SyntaxNode, path: Path): Entry[] {
  const entries: Entry[] = [];
  for (const step of path) {
    const entry = entryOf(entries.at(-1)?.node ?? root, step);
    if (!entry) break;
    entries.push(entry);
  }
  return entries;
}

/** The range to point at for `path`: a short value itself, otherwise its key. */
export function rangeOf(root: SyntaxNode, path: Path, part: 'key' | 'value' = 'value'): Range {
  const entries = entriesAlong(root, path);
  const entry = entries.at(-1);
  const node = entry?.node ?? root;
  const inline = isCollectionNode(node) ? node.flow : !isBlockScalar(node);
  if (entry && part === 'value' && entries.length === path.length && inline) {
    if (node.end > node.start) return node;
  }
  if (entry?.key) return entry.key;
  if (entry) return node.end > node.start ? node : entry;
  return (node.type === 'map' && node.entries[0]?.key) || node;
}

/** The path of the innermost entry that holds `offset`. */
export function pathAt(root: SyntaxNode, offset: number): Path {
  if (!isCollectionNode(root)) return [];
  // A TOML table that is taken up again later spans the tables in between.
  const index = root.entries.findLastIndex(({ start, end }) => start <= offset && offset <= end);
  const entry = root.entries[index];
  return entry ? [entry.key?.name ?? index, ...pathAt(entry.node, offset)] : [];
}
