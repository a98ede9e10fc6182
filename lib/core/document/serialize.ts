import { stringify } from 'yaml';
import type { Syntax } from './parse';
import type { Value } from './value';

/**
 * The text of a new document. Lines are never folded, and text that a YAML 1.1 reader would take
 * for something else (`no`, a date) is quoted, since many agent tools still use one.
 */
export function serialize(value: Value, syntax: Syntax): string {
  if (syntax === 'json') return `${JSON.stringify(value, null, 2)}\n`;
  return stringify(value, {
    lineWidth: 0,
    blockQuote: 'literal',
    aliasDuplicateObjects: false,
    compat: 'yaml-1.1',
  });
}
