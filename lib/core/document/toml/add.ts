import { extentOf } from '../edit/block';
import { insertTextInFlow } from '../edit/flow';
import { placeAmong, type KeyOrder } from '../edit/plan';
import { sourceOf, type Source } from '../edit/source';
import { indentationAt, lineBreakOf, lineEnd, lineStart } from '../scan';
import { insertAt, type TextEdit } from '../text-edit';
import { itemStyleOf, mapOf, type CollectionNode } from '../tree';
import { isMap, startsWithPath, type Path, type Value, type ValueMap } from '../value';
import type { Layout, Scope } from './layout';
import { renderPair, renderTable, renderValue } from './render';

/** TOML has YAML's comments and commas, so the edits inside brackets serve both. */
export function sourceOfLayout({ text, root }: Layout): Source {
  return sourceOf(text, 'yaml', root);
}

export function bracesOf(scope: Scope): CollectionNode {
  return { ...mapOf(scope.pairs, scope), flow: true };
}

function withLineBreaks(text: string, added: string): string {
  return added.replaceAll('\n', lineBreakOf(text));
}

function insertLines({ text }: Layout, offset: number, added: string): TextEdit[] {
  return [insertAt(offset, withLineBreaks(text, added))];
}

function atEndOfFile(layout: Layout, added: string, gap: string): TextEdit[] {
  const { text } = layout;
  if (text.trim() === '') return insertLines(layout, text.length, `${added}\n`);
  const isClosed = /[\r\n]$/.test(text);
  return insertLines(layout, text.length, isClosed ? `${gap}${added}\n` : `\n${gap}${added}`);
}

/** Above a table, and above the comments that belong to it. */
function aboveTable(layout: Layout, start: number, added: string): TextEdit[] {
  const extent = extentOf(sourceOfLayout(layout), { start, end: start }, 0);
  return insertLines(layout, lineStart(layout.text, extent.start), `${added}\n\n`);
}

/** After the last table inside `parent`, so that kin stay together. */
function addTable(layout: Layout, parent: Path, path: Path, map: ValueMap): TextEdit[] {
  const table = renderTable(path, map);
  const last = layout.scopes.findLast(
    (scope) => scope.kind === 'table' && startsWithPath(scope.path, parent),
  );
  if (!last) return atEndOfFile(layout, table, '\n');
  return insertLines(layout, lineEnd(layout.text, last.end), `\n\n${table}`);
}

function addPair(layout: Layout, scope: Scope, index: number, pair: string): TextEdit[] {
  const { text } = layout;
  if (scope.kind === 'inline') {
    const written = withLineBreaks(text, pair);
    return insertTextInFlow(sourceOfLayout(layout), bracesOf(scope), index, () => written);
  }
  const [previous, next] = [scope.pairs[index - 1], scope.pairs[index]];
  const line = indentationAt(text, (previous ?? next ?? scope).start) + pair;
  if (previous) return insertLines(layout, lineEnd(text, previous.end), `\n${line}`);
  if (next) return insertLines(layout, lineStart(text, next.start), `${line}\n`);
  if (scope.kind === 'table') return insertLines(layout, lineEnd(text, scope.end), `\n${line}`);
  const table = layout.scopes.find(({ kind }) => kind === 'table');
  return table ? aboveTable(layout, table.start, pair) : atEndOfFile(layout, pair, '');
}

/** Adds a key to the map at `parent`, in the way that the map is written. */
export function addKey(
  layout: Layout,
  parent: Path,
  [key, value]: [string, Value],
  keyOrder: KeyOrder,
): TextEdit[] {
  const path = [...parent, key];
  const own = layout.scopes.find(
    (scope) => scope.path.length === parent.length && startsWithPath(scope.path, parent),
  );
  if (own) {
    const prefersBraces =
      own.kind === 'inline' || own.pairs.some(({ node }) => node.type === 'map');
    if (isMap(value) && !prefersBraces) return addTable(layout, parent, path, value);
    const names = own.pairs.map((pair) => String(pair.path[parent.length]));
    return addPair(layout, own, placeAmong(names, key, keyOrder(parent)), renderPair([key], value));
  }
  for (const scope of layout.scopes.filter((outer) => startsWithPath(parent, outer.path))) {
    const dotted = scope.pairs.findLastIndex((pair) => startsWithPath(pair.path, parent));
    if (dotted < 0) continue;
    return addPair(layout, scope, dotted + 1, renderPair(path.slice(scope.path.length), value));
  }
  // So far only the headers of its tables speak of this map.
  return addTable(layout, parent, parent, Object.fromEntries([[key, value]]));
}

/** Undefined for what an array of tables cannot hold. */
export function addItem(
  layout: Layout,
  list: CollectionNode,
  path: Path,
  value: Value,
): TextEdit[] | undefined {
  const index = Number(path.at(-1));
  if (list.flow) {
    const written = withLineBreaks(layout.text, renderValue(value, itemStyleOf(list, index)));
    return insertTextInFlow(sourceOfLayout(layout), list, index, () => written);
  }
  if (!isMap(value)) return undefined;
  const next = list.entries[index];
  if (next) return aboveTable(layout, next.start, renderTable(path, value));
  return addTable(layout, path.slice(0, -1), path, value);
}
