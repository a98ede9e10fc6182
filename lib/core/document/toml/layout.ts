// TOML may spread one map over many headers and dotted keys. So beside the tree, which follows the
// value, the layout lists what is written where.
import { parseTOML, type AST } from 'toml-eslint-parser';
import { BOM } from '../decode';
import { skipTrivia } from '../scan';
import type { Range } from '../text-edit';
import { isCollectionNode, mapOf } from '../tree';
import type { CollectionNode, Entry, ScalarNode, SyntaxNode } from '../tree';
import type { Path } from '../value';

/** One part of a dotted key, with the path that it names. */
export interface KeyPart extends Range {
  name: string;
  path: Path;
}

export interface Pair extends Entry {
  path: Path;
}

/** What holds pairs: the top of the file, a table from its header to its last pair, or braces. */
export interface Scope extends Range {
  kind: 'top' | 'table' | 'inline';
  path: Path;
  pairs: Pair[];
}

export interface Layout {
  text: string;
  root: CollectionNode;
  scopes: Scope[];
  keys: KeyPart[];
}

function rangeOfNode({ range: [start, end] }: AST.TOMLNode): Range {
  return { start, end };
}

function scalarOf(node: AST.TOMLValue): ScalarNode {
  const scalar = { ...rangeOfNode(node), type: 'scalar' } as const;
  if (node.kind === 'string') {
    const quotes = node.style === 'basic' ? 'double' : 'single';
    return { ...scalar, style: node.multiline ? 'literal' : quotes, value: node.value };
  }
  return { ...scalar, style: 'plain', value: 'datetime' in node ? node.datetime : node.value };
}

class LayoutBuilder implements Layout {
  readonly root: CollectionNode;
  readonly scopes: Scope[] = [];
  readonly keys: KeyPart[] = [];
  private readonly children = new Map<CollectionNode, Map<string | number, Entry>>();

  constructor(readonly text: string) {
    this.root = mapOf([], { start: 0, end: text.length });
  }

  addFile({ body }: AST.TOMLTopLevelTable): void {
    const pairs = body.filter((node) => node.type === 'TOMLKeyValue');
    const range = { start: 0, end: pairs.at(-1)?.range[1] ?? 0 };
    this.addScope({ ...range, kind: 'top', path: [], pairs: [] }, pairs, this.root);
    for (const node of body) if (node.type === 'TOMLTable') this.addTable(node);
  }

  private addTable(table: AST.TOMLTable): void {
    const path = table.resolvedKey;
    const range = rangeOfNode(table);
    const depths = path.flatMap((step, index) => (typeof step === 'string' ? index + 1 : []));
    const parts = this.addKey(table.key, (index) => path.slice(0, depths[index]));
    const map = this.descend(this.root, path, parts, range);
    this.addScope({ ...range, kind: 'table', path, pairs: [] }, table.body, map);
  }

  private addKey({ keys }: AST.TOMLKey, pathOf: (index: number, names: Path) => Path): KeyPart[] {
    const names = keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
    const parts = keys.map((key, index) => ({
      ...rangeOfNode(key),
      name: names[index] ?? '',
      path: pathOf(index, names),
    }));
    for (const part of parts) this.keys.push(part);
    return parts;
  }

  /** Goes down `steps`, making the collections on the way or stretching them over `range`. */
  private descend(
    from: CollectionNode,
    steps: Path,
    keys: KeyPart[],
    range: Range,
  ): CollectionNode {
    let parent = from;
    let keyIndex = 0;
    for (const [index, step] of steps.entries()) {
      const key = typeof step === 'string' ? keys[keyIndex++] : undefined;
      const type = typeof steps[index + 1] === 'number' ? 'list' : 'map';
      const known = this.children.get(parent) ?? new Map<string | number, Entry>();
      this.children.set(parent, known);

      let entry = known.get(step);
      if (!entry) {
        const node = { ...mapOf([], range), type } as const;
        entry = { ...range, key, indicatorEnd: key?.end ?? range.start, node };
        known.set(step, entry);
        parent.entries.push(entry);
      }
      entry.end = entry.node.end = range.end;
      if (isCollectionNode(entry.node)) parent = entry.node;
    }
    return parent;
  }

  private addScope(scope: Scope, pairs: AST.TOMLKeyValue[], map: CollectionNode): void {
    this.scopes.push(scope);
    for (const written of pairs) {
      const range = rangeOfNode(written);
      const parts = this.addKey(written.key, (index, names) => [
        ...scope.path,
        ...names.slice(0, index + 1),
      ]);
      const key = parts.at(-1);
      const path = key?.path ?? scope.path;
      const indicatorEnd = skipTrivia(this.text, written.key.range[1]) + 1;
      const pair = { ...range, key, indicatorEnd, path, node: this.value(written.value, path) };
      scope.pairs.push(pair);
      this.descend(map, path.slice(scope.path.length, -1), parts, range).entries.push(pair);
    }
  }

  private value(node: AST.TOMLContentNode, path: Path): SyntaxNode {
    if (node.type === 'TOMLValue') return scalarOf(node);
    const range = rangeOfNode(node);
    if (node.type === 'TOMLInlineTable') {
      const map = { ...mapOf([], range), flow: true };
      this.addScope({ ...range, kind: 'inline', path, pairs: [] }, node.body, map);
      return map;
    }
    const entries = node.elements.map((item, index) => ({
      ...rangeOfNode(item),
      indicatorEnd: item.range[0],
      node: this.value(item, [...path, index]),
    }));
    return { ...range, type: 'list', flow: true, entries };
  }
}

/**
 * The parser overflows the stack on a string of over 100,000 characters or so. Such a file has an
 * empty layout, with which edits are refused.
 */
export function layoutOf(text: string): Layout {
  // The parser takes neither a BOM nor a lone CR. The length is unchanged.
  const source = (text.startsWith(BOM) ? ` ${text.slice(1)}` : text).replace(/\r(?!\n)/g, '\n');
  try {
    const builder = new LayoutBuilder(text);
    builder.addFile(parseTOML(source, { tomlVersion: '1.1' }).body[0]);
    return builder;
  } catch {
    return new LayoutBuilder(text);
  }
}
