import type { Syntax } from '../parse';
import { columnOf, lineBreakOf } from '../scan';
import { isCollectionNode, type SyntaxNode } from '../tree';

/** The text under edit, with the habits that new text should follow. */
export interface Source {
  text: string;
  json: boolean;
  lineBreak: string;
  /** Spaces to a level, in YAML. */
  step: number;
  /** Write new values on one line, for places where block style would be misread. */
  oneLine: boolean;
}

function indentStep(text: string, root: SyntaxNode): number {
  if (!isCollectionNode(root)) return 2;
  const nested = root.entries.find(({ node }) => node.type === 'map' && !node.flow);
  const step = nested ? columnOf(text, nested.node.start) - columnOf(text, nested.start) : 2;
  return step >= 1 && step <= 8 ? step : 2;
}

export function sourceOf(text: string, syntax: Syntax, root: SyntaxNode): Source {
  const habits = { lineBreak: lineBreakOf(text), step: indentStep(text, root) };
  return { text, json: syntax === 'json', oneLine: false, ...habits };
}

/** Lines to append to the end of an existing line. */
export function linesBelow(source: Source, lines: string[]): string {
  return lines.map((line) => source.lineBreak + line).join('');
}
