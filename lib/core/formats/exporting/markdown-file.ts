import { visit } from 'yaml';
import { YAML_STYLE, yamlDocument } from '../../document/serialize';
import type { ValueMap } from '../../document/value';
import { writeFlatHeader } from '../../document/markdown/flat-header';

const RISKY = /---|[\n\x7f-\x9f\u2028\u2029\ufeff]/;

/**
 * One client ends the header at the first `---`, even one inside a value, and then gives the
 * agent every tool. So text with dashes or line breaks goes on one quoted line, as escapes.
 */
export function headerText(fields: Record<string, unknown>): string {
  const flat = writeFlatHeader(fields);
  if (flat !== undefined) return flat;
  const document = yamlDocument(fields as ValueMap);
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && RISKY.test(scalar.value))
        scalar.type = 'QUOTE_DOUBLE';
    },
  });
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = document
    .toString(YAML_STYLE)
    .replace(/-(?=--)|[\x7f-\x9f\u2028\u2029\ufeff]/g, escape);
  return text === '{}\n' ? '' : text;
}

export function withHeader(header: string, body: string): string {
  // An empty header keeps a body that starts with `---` from being taken for one.
  return header || body.trimStart().startsWith('---') ? `---\n${header}---\n\n${body}` : body;
}

/** Fields that are undefined are left out. */
export function markdownFile(fields: Record<string, unknown>, body: string): string {
  return withHeader(headerText(fields), body);
}
