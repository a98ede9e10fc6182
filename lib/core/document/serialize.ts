import { Document, visit } from 'yaml';
import type { Syntax } from './parse';
import type { Value } from './value';

/**
 * Lines are never folded, and text that a YAML 1.1 reader would take for something else (`no`, a
 * date) is quoted, since many agent tools still use one.
 */
export const YAML_STYLE = {
  lineWidth: 0,
  blockQuote: 'literal',
  doubleQuotedMinMultiLineLength: Infinity,
  aliasDuplicateObjects: false,
  compat: 'yaml-1.1',
} as const;

/** The library loses spaces when it writes blank lines as a block, so such text is quoted. */
export function yamlDocument(value: Value): Document {
  const document = new Document(value, YAML_STYLE);
  visit(document, {
    Scalar(_, scalar) {
      const text = typeof scalar.value === 'string' ? scalar.value : '';
      const blankEnd = text.slice(text.trimEnd().length);
      if (blankEnd === text ? text !== '' : /\n[ \t]/.test(blankEnd)) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document;
}

/** The text of a new document. */
export function serialize(value: Value, syntax: Syntax): string {
  return syntax === 'json'
    ? `${JSON.stringify(value, null, 2)}\n`
    : yamlDocument(value).toString(YAML_STYLE);
}
