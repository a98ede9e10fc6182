import { parseYaml } from '../parse-yaml';
import type { ScalarStyle } from '../tree';
import { isCollection, isEmptyCollection, type Scalar, type Value } from '../value';

/** A value in block style: what goes on its key's line, and the lines below, fully indented. */
export interface Block {
  head: string;
  body: string[];
}

// Characters that YAML only carries safely as escapes.
const NEEDS_ESCAPE = /[^\P{Cc}\n\t]|[\u2028\u2029\ufeff\ufffe\uffff]|\p{Cs}/u;
// Text to us, but a boolean, number or date to the YAML 1.1 readers that many tools use.
const YAML_1_1_VALUE =
  /^(yes|no|on|off|<<|=|[-+]?\d[\d_]*(:\d+)*(\.[\d_]*)?|\d{4}-\d\d?-\d\d?([Tt ].*)?)$/i;

export function doubleQuoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function canBePlain(text: string, inFlow: boolean): boolean {
  if (/^$|[\n\t]|^(---|\.\.\.)|:$/.test(text) || NEEDS_ESCAPE.test(text)) return false;
  if (YAML_1_1_VALUE.test(text) || (inFlow && /[,[\]{}]/.test(text))) return false;
  const { root, faults } = parseYaml(text, { start: 0, end: text.length });
  return faults.length === 0 && root?.type === 'scalar' && root.value === text;
}

export function renderScalar(value: Scalar, inFlow: boolean, style: ScalarStyle = 'plain'): string {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    return Number.isNaN(value) ? '.nan' : `${value < 0 ? '-' : ''}.inf`;
  }
  if (typeof value !== 'string') return String(value);
  if (style === 'single' && !value.includes('\n') && !NEEDS_ESCAPE.test(value)) {
    return `'${value.replaceAll("'", "''")}'`;
  }
  return style !== 'double' && canBePlain(value, inFlow) ? value : doubleQuoted(value);
}

/** One line, valid anywhere in YAML. */
export function renderFlow(value: Value, inFlow: boolean, style?: ScalarStyle): string {
  if (!isCollection(value)) return renderScalar(value, inFlow, style);
  if (Array.isArray(value))
    return `[${value.map((item) => renderFlow(item, true, style)).join(', ')}]`;
  const pairs = Object.entries(value).map(
    ([key, item]) => `${renderScalar(key, true)}: ${renderFlow(item, true)}`,
  );
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

function literalBlock(text: string, indent: number, step: number): Block {
  const chomping = text.endsWith('\n\n') ? '+' : text.endsWith('\n') ? '' : '-';
  const indicator = /^\n*[ \t]/.test(text) ? String(step) : '';
  const lines = text.replace(/\n$/, '').split('\n');
  const margin = ' '.repeat(indent + step);
  return { head: `|${indicator}${chomping}`, body: lines.map((line) => line && margin + line) };
}

/** `indent` is the column of the key or dash that the value belongs to. */
export function renderBlock(
  value: Value,
  indent: number,
  step: number,
  style?: ScalarStyle,
): Block {
  if (typeof value === 'string' && /\S/.test(value) && !NEEDS_ESCAPE.test(value)) {
    const wasBlock = style === 'literal' || style === 'folded';
    if (wasBlock || value.includes('\n')) return literalBlock(value, indent, step);
  }
  if (!isCollection(value) || isEmptyCollection(value)) {
    return { head: renderFlow(value, false, style), body: [] };
  }
  const itemStyle = Array.isArray(value) ? style : undefined;
  const body = Object.entries(value).flatMap(([key, item]) =>
    renderEntry(Array.isArray(value) ? undefined : key, item, indent + step, step, itemStyle),
  );
  return { head: '', body };
}

/** The lines of `key: value`, or of `- value` when there is no key. */
export function renderEntry(
  key: string | undefined,
  value: Value,
  indent: number,
  step: number,
  style?: ScalarStyle,
): string[] {
  const lead = ' '.repeat(indent) + (key === undefined ? '-' : `${renderScalar(key, false)}:`);
  if (key === undefined && isCollection(value) && !isEmptyCollection(value)) {
    // A collection starts on its dash's line, which puts its entries two columns in.
    const [first = '', ...rest] = renderBlock(value, indent + 2 - step, step).body;
    return [`${lead} ${first.trimStart()}`, ...rest];
  }
  const { head, body } = renderBlock(value, indent, step, style);
  return [head ? `${lead} ${head}` : lead, ...body];
}
