import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type CST,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type Scalar as YamlScalar,
  type YAMLSeq,
} from 'yaml';
import { tooDeep } from './limit-faults';
import { LIMITS } from './limits';
import { lineEnd, nextLineStart, previousLineEnd, skipTrivia } from './scan';
import type { Range } from './text-edit';
import type { Entry, ScalarNode, ScalarStyle, SyntaxFault, SyntaxNode, SyntaxTree } from './tree';
import type { Scalar } from './value';
import { yamlFault } from './yaml-errors';
import { withRealCause } from './yaml-slips';

const STYLES: Record<string, ScalarStyle> = {
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

/** The parser's stack also holds the document and the scalar being read. */
const DEEPEST_STACK = LIMITS.documentDepth + 3;

/** After a few syntax errors the parser has lost its place, and the rest are echoes. */
const MOST_FAULTS = 5;

type ErrorSource = number | number[] | { offset: number };
type ErrorHandler = (at: ErrorSource, code: string, message: string, warning?: boolean) => void;

function offsetOf(source: ErrorSource): number {
  if (typeof source === 'number') return source;
  return Array.isArray(source) ? (source[0] ?? 0) : source.offset;
}

function emptyAt(offset: number): ScalarNode {
  return { type: 'scalar', style: 'plain', value: null, start: offset, end: offset };
}

/** How many lines after the last visible one it takes to reach the last that holds a tab or a space. */
function closingBlankLines(value: string): number {
  const visible = value.trimEnd();
  const lines = value.slice(visible.length).split('\n');
  const below = visible === '' ? lines : lines.slice(1);
  return below.findLastIndex((line) => line !== '') + 1;
}

class TreeBuilder {
  constructor(private readonly text: string) {}

  build(node: ParsedNode | null, from: number): SyntaxNode {
    if (isAlias(node)) {
      return { type: 'alias', name: node.source, start: node.range[0], end: node.range[1] };
    }
    if (isMap(node) || isSeq(node)) return this.collection(node, from);
    return isScalar(node) ? this.scalar(node) : emptyAt(from);
  }

  private scalar(node: YamlScalar.Parsed): ScalarNode {
    const style = STYLES[node.type ?? ''] ?? 'plain';
    const [start, end] = node.range;
    const isBlock = style === 'literal' || style === 'folded';
    return {
      type: 'scalar',
      style,
      value: node.value as Scalar,
      anchor: node.anchor,
      start,
      end: isBlock ? this.blockScalarEnd(start, end, node.source) : end,
    };
  }

  /** Blank lines after a block scalar belong to it only if its header keeps them, or its text does. */
  private blockScalarEnd(start: number, end: number, value: string): number {
    const source = this.text.slice(start, end);
    if (/^[|>]\d?\+/.test(source) && source.endsWith('\n')) return previousLineEnd(this.text, end);
    let last = start + source.trimEnd().length;
    for (let left = closingBlankLines(value); left > 0; left--) {
      last = Math.min(nextLineStart(this.text, last), end - 1);
    }
    return lineEnd(this.text, last);
  }

  private collection(node: YAMLMap.Parsed | YAMLSeq.Parsed, from: number): SyntaxNode {
    const flow = node.flow === true;
    const bracketed = flow && /[[{]/.test(this.text.charAt(node.range[0]));
    const entries: Entry[] = [];
    let cursor = bracketed ? node.range[0] + 1 : Math.max(from, node.range[0]);

    for (const item of node.items) {
      let start = skipTrivia(this.text, cursor);
      if (flow && this.text[start] === ',') start = skipTrivia(this.text, start + 1);
      const entry = isMap(node)
        ? this.pair(item as Pair<ParsedNode | null, ParsedNode | null>, start)
        : this.item(item as ParsedNode, start, flow);
      entries.push(entry);
      cursor = entry.end;
    }
    return {
      type: isMap(node) ? 'map' : 'list',
      flow,
      entries,
      anchor: node.anchor,
      start: bracketed ? node.range[0] : (entries[0]?.start ?? node.range[0]),
      end: bracketed ? node.range[1] : cursor,
    };
  }

  private pair(pair: Pair<ParsedNode | null, ParsedNode | null>, start: number): Entry {
    const keyNode = this.build(pair.key, start);
    const name =
      keyNode.type === 'scalar' && typeof keyNode.value === 'string'
        ? keyNode.value
        : this.text.slice(keyNode.start, keyNode.end);
    const colon = skipTrivia(this.text, keyNode.end);
    const indicatorEnd = this.text[colon] === ':' ? colon + 1 : keyNode.end;
    const key = { name, start: keyNode.start, end: keyNode.end };
    return { ...this.entry(pair.value, start, indicatorEnd), key };
  }

  private item(value: ParsedNode, start: number, flow: boolean): Entry {
    return this.entry(value, start, flow ? start : start + 1);
  }

  private entry(value: ParsedNode | null, start: number, indicatorEnd: number): Entry {
    const built = this.build(value, indicatorEnd);
    const blank = built.start === built.end && !built.anchor && !value?.tag;
    const node = blank ? emptyAt(indicatorEnd) : built;
    return { start, end: node.end, indicatorEnd, node };
  }
}

/** Parses one document of a YAML file. */
export function parseYaml(text: string, range: Range): SyntaxTree {
  // The library does not take a lone CR for a line break; editors do. The length is unchanged.
  const source = text.slice(range.start, range.end).replace(/\r(?!\n)/g, '\n');
  const faults: SyntaxFault[] = [];
  const onError: ErrorHandler = (at, code, message, warning) => {
    if (warning || faults.length >= MOST_FAULTS) return;
    const offset = offsetOf(at);
    if (faults.some((fault) => fault.start <= offset && offset <= fault.end)) return;
    faults.push(yamlFault(text, offset, code, message));
  };

  const tokens: CST.Token[] = [];
  const parser = new Parser();
  parser.offset = range.start;
  for (const lexeme of new Lexer().lex(source)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > DEEPEST_STACK) return { faults: [tooDeep(parser.offset - 1)] };
  }
  tokens.push(...parser.end());

  // Repeated keys are found later with a set; the library's own check is quadratic.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  // The library makes an Error for each fault, which takes seconds on a file full of them.
  Object.assign(composer, { onError });
  for (const token of tokens) {
    if (token.type === 'error') onError(token.offset, 'UNEXPECTED_TOKEN', token.message);
  }
  const documents = [...composer.compose(tokens.filter((token) => token.type !== 'error'))];
  const contents = documents.findLast((document) => document.contents)?.contents ?? null;
  faults.sort((a, b) => a.start - b.start);
  return {
    root: new TreeBuilder(text).build(contents, range.start),
    faults: withRealCause(text, range, faults),
  };
}
