import { createScanner, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { BOM } from './decode';
import { tooDeep } from './limit-faults';
import { LIMITS } from './limits';
import { pastingFault } from './pasted';
import type { Entry, SyntaxFault, SyntaxNode, SyntaxTree } from './tree';
import type { Scalar, ValueMap } from './value';

const ADVICE: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing after the field’s name.',
  PropertyNameExpected: 'Expected a field’s name in double quotes. JSON allows no trailing comma.',
  ValueExpected: 'Expected a value. JSON allows no trailing comma.',
  CloseBraceExpected: 'A `{` is never closed. Add the `}`.',
  CloseBracketExpected: 'A `[` is never closed. Add the `]`.',
  EndOfFileExpected:
    'There is more text after the end. Put several roles in one list: `[{…}, {…}]`.',
  InvalidCommentToken: 'JSON has no comments. Remove this one, or keep the file in YAML.',
  UnexpectedEndOfString: 'This quote is not closed on its line. Write a line break as `\\n`.',
  InvalidEscapeCharacter: 'A backslash starts an escape. Double it to mean a backslash.',
  InvalidCharacter: 'This text holds a control character. Write a tab as `\\t`.',
  InvalidSymbol: 'JSON does not know this word. Put text in double quotes.',
};

/** Then it cannot be too deep, however they nest. */
function hasFewBrackets(text: string): boolean {
  const bracket = /[[{]/g;
  let seen = 0;
  while (seen < LIMITS.documentDepth && bracket.test(text)) seen++;
  return seen < LIMITS.documentDepth;
}

/** Checked before parsing, because the parser recurses. */
function findTooDeep(text: string): SyntaxFault | undefined {
  if (hasFewBrackets(text)) return undefined;
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const char = text[scanner.getTokenOffset()];
    if (char === '{' || char === '[') depth++;
    if (char === '}' || char === ']') depth = Math.max(0, depth - 1);
    if (depth > LIMITS.documentDepth) return tooDeep(scanner.getTokenOffset());
  }
  return undefined;
}

function toEntries(child: Node): Entry[] {
  const range = { start: child.offset, end: child.offset + child.length };
  if (child.type !== 'property')
    return [{ ...range, indicatorEnd: range.start, node: toNode(child) }];
  const [name, value] = child.children ?? [];
  if (!name || !value) return [];
  const key = { name: String(name.value), start: name.offset, end: name.offset + name.length };
  return [{ ...range, key, indicatorEnd: (child.colonOffset ?? key.end) + 1, node: toNode(value) }];
}

function toNode(node: Node): SyntaxNode {
  const range = { start: node.offset, end: node.offset + node.length };
  if (node.type !== 'object' && node.type !== 'array') {
    const style = node.type === 'string' ? 'double' : 'plain';
    return { ...range, type: 'scalar', style, value: node.value as Scalar };
  }
  const entries = (node.children ?? []).flatMap(toEntries);
  return { ...range, type: node.type === 'object' ? 'map' : 'list', flow: true, entries };
}

function toFault(text: string, { error, offset, length }: ParseError): SyntaxFault {
  const code = printParseErrorCode(error);
  const pasted = code === 'InvalidSymbol' ? pastingFault(text, offset) : undefined;
  const message = pasted ?? ADVICE[code] ?? 'This is not valid JSON. Check this value.';
  return { start: offset, end: offset + length, rule: 'syntax/json', message };
}

/** With `allowsComments`, trailing commas and an empty file are allowed too. */
export function parseJson(text: string, allowsComments: boolean = false): SyntaxTree {
  const source = text.startsWith(BOM) ? ` ${text.slice(1)}` : text;
  const depthFault = findTooDeep(source);
  if (depthFault) return { faults: [depthFault] };

  const errors: ParseError[] = [];
  const root = parseTree(source, errors, {
    disallowComments: !allowsComments,
    allowTrailingComma: allowsComments,
    allowEmptyContent: allowsComments,
  });
  // Errors after the first are mostly its echoes.
  return {
    root: root && toNode(root),
    faults: errors.slice(0, 1).map((error) => toFault(text, error)),
  };
}

/** An object exactly as `JSON.stringify` writes it, which rules out a repeated key and any other fault. */
export function readCompactObject(text: string): ValueMap | undefined {
  if (!text.startsWith('{"') || !hasFewBrackets(text)) return undefined;
  try {
    const value = JSON.parse(text) as ValueMap;
    return JSON.stringify(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}
