import { lineEnd, lineStart } from '../scan';
import type { TextEdit } from '../text-edit';
import { entriesAlong, isCollectionNode } from '../tree';
import type { CollectionNode, Entry, SyntaxNode } from '../tree';
import { valueAt, type Path, type Value } from '../value';
import { extentOf, insertInBlock, removeFromBlock, replaceInBlock, suitsBlock } from './block';
import { flowKey, insertInFlow, removeFromFlow, replaceInFlow } from './flow';
import { targetOf, type Operation } from './operation';
import { renderScalar } from './render';
import type { Source } from './source';
import { spliceEscapedLine, spliceText } from './splice-text';

/** The usual order of the keys of the map at a path, so that a new key lands among its kin. */
export type KeyOrder = (path: Path) => readonly string[];

/** The index that a new key takes among `keys`. */
export function placeAmong(keys: string[], key: string, order: readonly string[]): number {
  if (!order.includes(key)) return keys.length;
  const earlier = order.slice(0, order.indexOf(key));
  return keys.findLastIndex((other) => earlier.includes(other)) + 1;
}

/**
 * Items trade places; the commas, blank lines and indentation between them stay. Comments above the
 * first item go with it, as far up as the line of `top`.
 */
export function moveEntry(
  source: Source,
  list: CollectionNode,
  top: number,
  from: number,
  to: number,
): TextEdit[] {
  const { text } = source;
  const slots = list.entries.map((entry, index) => {
    const floor = list.entries[index - 1]?.end ?? top;
    return list.flow ? entry : extentOf(source, entry, lineEnd(text, floor));
  });
  const pieces = slots.map(({ start, end }) => text.slice(start, end));
  pieces.splice(to, 0, ...pieces.splice(from, 1));
  return slots
    .map(({ start, end }, index) => ({ start, end, text: pieces[index] ?? '' }))
    .slice(Math.min(from, to), Math.max(from, to) + 1);
}

/** Works out the range edits for one operation on one document. */
class EditPlan {
  constructor(
    private readonly source: Source,
    private readonly root: SyntaxNode,
    private readonly intended: Value,
    private readonly keyOrder: KeyOrder,
  ) {}

  /** Ways to make the change, smallest first. The caller keeps the first that parses as meant. */
  *attempts(operation: Operation): Generator<TextEdit[] | undefined> {
    const path = targetOf(operation);
    const entries = entriesAlong(this.root, path);
    const entry = entries.length === path.length ? entries.at(-1) : undefined;

    if (operation.type === 'insert' || (operation.type === 'set' && !entry)) {
      yield this.add(path.slice(0, entries.length + 1));
    } else if (!entry) {
      // The value comes through an alias or a merge key, so that is written out in its place.
      yield this.replace(path.slice(0, entries.length));
    } else if (operation.type === 'set') {
      if (entry.node.type === 'scalar' && typeof operation.value === 'string') {
        yield spliceEscapedLine(this.source, entry.node, operation.value);
        yield spliceText(this.source, entry.node, operation.value);
      }
      yield this.replace(path);
    } else if (operation.type === 'remove') {
      yield* this.orClosingGaps(this.remove(path, entry, operation.path));
    } else if (operation.type === 'move') {
      yield* this.orClosingGaps(this.move(path, operation.to));
    } else {
      yield this.rename(path, entry, operation.key);
    }
  }

  /** A `|+` block takes the blank lines after it for its own, so they may have to go too. */
  private *orClosingGaps(edits: TextEdit[] | undefined): Generator<TextEdit[] | undefined> {
    yield edits;
    const { text } = this.source;
    yield edits?.map((edit) => {
      // A moved item that ends in a blank line of its own stops short of that line's break.
      const atLineStart = edit.text === '' && lineStart(text, edit.end) === edit.end;
      const blankLines = atLineStart ? /^( *\r?\n)+/ : /^(\r?\n *(?=[\r\n]))+/;
      return { ...edit, end: edit.end + (blankLines.exec(text.slice(edit.end))?.[0].length ?? 0) };
    });
  }

  private nodeAt(path: Path): SyntaxNode {
    return entriesAlong(this.root, path).at(-1)?.node ?? this.root;
  }

  private parentOf(path: Path): CollectionNode | undefined {
    const node = this.nodeAt(path.slice(0, -1));
    return isCollectionNode(node) ? node : undefined;
  }

  private replace(path: Path): TextEdit[] | undefined {
    const entry = entriesAlong(this.root, path).at(-1);
    const value = valueAt(this.intended, path) ?? null;
    if (!entry) return undefined;
    const replace = this.parentOf(path)?.flow ? replaceInFlow : replaceInBlock;
    return replace(this.source, entry, value);
  }

  private add(path: Path): TextEdit[] | undefined {
    const parentPath = path.slice(0, -1);
    const parent = this.parentOf(path);
    const step = path.at(-1) ?? 0;
    const key = typeof step === 'string' ? step : undefined;
    if (parent?.type !== (key === undefined ? 'list' : 'map')) return this.replace(parentPath);

    if (parent.entries.length === 0 && parentPath.length > 0) {
      const inBlock = !this.parentOf(parentPath)?.flow;
      const whole = valueAt(this.intended, parentPath) ?? null;
      const bare = this.source.text.slice(parent.start + 1, parent.end - 1).trim() === '';
      if (bare && (this.source.json || (inBlock && suitsBlock(whole))))
        return this.replace(parentPath);
    }
    const index = key === undefined ? Number(step) : this.placeFor(key, parent, parentPath);
    const insert = parent.flow ? insertInFlow : insertInBlock;
    return insert(this.source, parent, index, key, valueAt(this.intended, path) ?? null);
  }

  private placeFor(key: string, parent: CollectionNode, parentPath: Path): number {
    const keys = parent.entries.map((entry) => entry.key?.name ?? '');
    return placeAmong(keys, key, this.keyOrder(parentPath));
  }

  private remove(path: Path, entry: Entry, innermost: Path): TextEdit[] | undefined {
    const parent = this.parentOf(path);
    if (parent?.flow) return removeFromFlow(this.source, parent, entry);
    // Block style cannot spell an empty collection.
    if (parent?.entries.length === 1) return this.replace(path.slice(0, -1));
    const chain = entriesAlong(this.root, innermost).slice(path.length - 1);
    return removeFromBlock(this.source, entry, chain);
  }

  private move(path: Path, to: number): TextEdit[] | undefined {
    const parent = this.parentOf(path);
    if (!parent) return undefined;
    const top = entriesAlong(this.root, path.slice(0, -1)).at(-1)?.indicatorEnd ?? parent.start;
    return moveEntry(this.source, parent, top, Number(path.at(-1)), to);
  }

  private rename(path: Path, { key }: Entry, name: string): TextEdit[] | undefined {
    const text = this.parentOf(path)?.flow ? flowKey(this.source, name) : renderScalar(name, false);
    return key && [{ start: key.start, end: key.end, text }];
  }
}

/** Every way to make an operation, with those that write on one line last. */
export function* plannedEdits(
  source: Source,
  root: SyntaxNode,
  intended: Value,
  keyOrder: KeyOrder,
  operation: Operation,
): Generator<TextEdit[]> {
  for (const oneLine of [false, true]) {
    const plan = new EditPlan({ ...source, oneLine }, root, intended, keyOrder);
    for (const edits of plan.attempts(operation)) if (edits) yield edits;
  }
}
