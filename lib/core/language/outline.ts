import { BODY } from '../document/markdown/body';
import type { Range } from '../document/text-edit';
import { isCollectionNode, type SyntaxNode } from '../document/tree';
import type { Analysis } from './analysis';
import type { Span } from './field-at';

export interface OutlineItem extends Span {
  name: string;
  children: OutlineItem[];
}

const DEEPEST = 3;
const MOST_CHILDREN = 200;

/** Each role of a file, with its fields below it. */
export function outlineOf(analysis: Analysis, file: string): OutlineItem[] {
  const lines = analysis.lines(file);
  const item = (
    name: string,
    { start, end }: Range,
    node: SyntaxNode | undefined,
    depth: number,
  ): OutlineItem => {
    const entries =
      node && isCollectionNode(node) && depth < DEEPEST ? node.entries.slice(0, MOST_CHILDREN) : [];
    const children = entries.flatMap((entry) =>
      entry.key?.name && entry.key.name !== BODY
        ? item(entry.key.name, entry, entry.node, depth + 1)
        : [],
    );
    return { name, start: lines.positionAt(start), end: lines.positionAt(end), children };
  };
  return analysis
    .documentsOf(file)
    .map(({ name, parsed }) => item(name, parsed.range, parsed.root, 0));
}
