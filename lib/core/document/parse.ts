import { tooLarge } from './limit-faults';
import { byteLength, LIMITS } from './limits';
import { parseJson, readCompactObject } from './parse-json';
import { parseYaml } from './parse-yaml';
import { splitYaml } from './split-yaml';
import type { Range } from './text-edit';
import { pathAt, type SyntaxFault, type SyntaxNode, type SyntaxTree } from './tree';
import { treeValue } from './tree-value';
import type { Value } from './value';

export type Syntax = 'yaml' | 'json';

/** A workspace: the text of each file, by its path. */
export type FileMap = ReadonlyMap<string, string>;

export interface ParsedDocument {
  range: Range;
  root?: SyntaxNode;
  /** Undefined if there are faults. */
  value?: Value;
  /** As much as could be read in spite of the faults: enough to name the document, no more. */
  salvage?: Value;
  faults: SyntaxFault[];
}

export function syntaxOf(path: string): Syntax {
  return /\.json$/i.test(path) ? 'json' : 'yaml';
}

export function toDocument(range: Range, tree: SyntaxTree): ParsedDocument {
  const { root } = tree;
  if (!root) return { range, faults: tree.faults };
  const { value, faults: valueFaults } = treeValue(root);
  const syntaxFaults = tree.faults.map((fault) => ({ path: pathAt(root, fault.start), ...fault }));
  const faults = syntaxFaults.length > 0 ? syntaxFaults : valueFaults;
  return faults.length > 0
    ? { range, root, salvage: value, faults }
    : { range, root, value, faults };
}

export function isTooLarge(text: string, { start, end }: Range): boolean {
  if ((end - start) * 3 <= LIMITS.documentBytes) return false;
  return (
    end - start > LIMITS.documentBytes || byteLength(text.slice(start, end)) > LIMITS.documentBytes
  );
}

/** The tree serves to place problems and edits, and a document that nobody sees seldom has either. */
export function withLazyTree(
  range: Range,
  value: Value,
  buildTree: () => SyntaxNode | undefined,
): ParsedDocument {
  let root: SyntaxNode | undefined;
  return {
    range,
    value,
    faults: [],
    get root(): SyntaxNode | undefined {
      return (root ??= buildTree());
    },
  };
}

/** A JSON file holds several documents as a list of objects. */
function parseJsonFile(text: string): ParsedDocument[] {
  if (text.trim() === '') return [];
  const range = { start: 0, end: text.length };
  if (isTooLarge(text, range)) return [{ range, faults: [tooLarge(0)] }];

  const value = readCompactObject(text);
  if (value) return [withLazyTree(range, value, () => parseJson(text).root)];
  const tree = parseJson(text);
  const items = tree.root?.type === 'list' && tree.faults.length === 0 ? tree.root.entries : [];
  if (items.length === 0 || items.some(({ node }) => node.type !== 'map')) {
    return [toDocument(range, tree)];
  }
  return items.map(({ start, end, node }) =>
    toDocument({ start, end }, { root: node, faults: [] }),
  );
}

/** The documents of a file, up to `most` of them. Never throws. */
export function parseFile(text: string, syntax: Syntax, most: number = Infinity): ParsedDocument[] {
  if (syntax === 'json') return parseJsonFile(text).slice(0, most);
  const documents: ParsedDocument[] = [];
  for (const range of splitYaml(text)) {
    if (documents.length >= most) break;
    const tree = isTooLarge(text, range)
      ? { faults: [tooLarge(range.start)] }
      : parseYaml(text, range);
    documents.push(toDocument(range, tree));
  }
  return documents;
}
