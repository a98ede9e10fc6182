import { canBePlain, doubleQuoted } from '../edit/render';
import { LineIndex } from '../line-index';
import { parseFile } from '../parse';
import { isMap, type ValueMap } from '../value';

const MOST_FIXED_LINES = 50;

export interface LineFix {
  /** From 0. */
  line: number;
  reason: string;
  /** The line with its quotes. Without it, the fix is spaces for tabs on every line. */
  quoted?: string;
}

export interface FixedYaml {
  text: string;
  fields: ValueMap;
  fixes: LineFix[];
}

/** Quotes what YAML would trip over in one line of a nested list or map: `*: deny`, `- *.ts`. */
function quoteLine(line: string): string {
  const [, lead = '', content = ''] = /^(\s*(?:- +)*)(.*)$/s.exec(line.trimEnd()) ?? [];
  const pair = /^([^"'#:][^:]*|"[^"]*"|'[^']*'):(?: +(.*))?$/s.exec(content);
  const safe = (text: string): string => {
    const structural = /^(["'#]|\[(.*\])?$|\{(.*\})?$|[|>][+-]?$|[\w.-]+(\s+#.*)?$|$)/.test(text);
    return structural || canBePlain(text, false) ? text : doubleQuoted(text);
  };
  return lead + (pair ? `${safe(pair[1] ?? '')}: ${safe(pair[2] ?? '')}` : safe(content));
}

export function untab(line: string): string {
  return line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '  '));
}

/**
 * Fixes YAML whose faults are tabs and missing quotes. Only lines that the parser stops at are
 * touched, so the text inside block scalars stays as it is.
 */
export function fixYaml(text: string): FixedYaml | undefined {
  const lines = text.split('\n');
  const fixes: LineFix[] = [];

  while (fixes.length <= MOST_FIXED_LINES) {
    const current = lines.join('\n');
    const [document] = parseFile(current, 'yaml', 1);
    const fault = document?.faults[0];
    if (!fault)
      return isMap(document?.value) ? { text: current, fields: document.value, fixes } : undefined;

    const index = new LineIndex(current).positionAt(fault.start).line - 1;
    const line = lines[index] ?? '';
    if (untab(line) !== line) {
      lines.forEach((tabbed, i) => (lines[i] = untab(tabbed)));
      fixes.push({ line: index, reason: 'it was indented with tabs.' });
    } else if (quoteLine(line).trimEnd() !== line.trimEnd()) {
      lines[index] = quoteLine(line);
      fixes.push({ line: index, reason: 'a value needed quotes.', quoted: lines[index] });
    } else {
      return undefined;
    }
  }
  return undefined;
}
