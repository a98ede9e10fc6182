import { stringify } from 'yaml';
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

/** The text of a new document. */
export function serialize(value: Value, syntax: Syntax): string {
  return syntax === 'json' ? `${JSON.stringify(value, null, 2)}\n` : stringify(value, YAML_STYLE);
}
