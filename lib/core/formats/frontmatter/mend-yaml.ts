import { canBePlain, doubleQuoted } from '../../document/edit/render';
import { LineIndex } from '../../document/line-index';
import { parseFile } from '../../document/parse';
import { isMap, type ValueMap } from '../../document/value';

const MOST_MENDED_LINES = 50;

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

function untab(line: string): string {
  return line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '  '));
}

/**
 * Mends YAML whose faults are tabs and missing quotes. Only lines that the parser stops at are
 * touched, so the text inside block scalars stays as it is.
 */
export function mendYaml(text: string): { fields: ValueMap; repairs: string[] } | undefined {
  const lines = text.split('\n');
  const repairs: string[] = [];

  while (repairs.length <= MOST_MENDED_LINES) {
    const current = lines.join('\n');
    const [document] = parseFile(current, 'yaml', 1);
    const fault = document?.faults[0];
    if (!fault) return isMap(document?.value) ? { fields: document.value, repairs } : undefined;

    const index = new LineIndex(current).positionAt(fault.start).line - 1;
    const line = lines[index] ?? '';
    if (untab(line) !== line) {
      lines.forEach((tabbed, i) => (lines[i] = untab(tabbed)));
      repairs.push(`Line ${index + 1}: it was indented with tabs.`);
    } else if (quoteLine(line).trimEnd() !== line.trimEnd()) {
      lines[index] = quoteLine(line);
      repairs.push(`Line ${index + 1}: a value needed quotes.`);
    } else {
      return undefined;
    }
  }
  return undefined;
}
