import { parseFile } from '../parse';
import { valueAt, type Value } from '../value';
import { quote } from '../wording';
import { RESTRICTING_KEYS, type Chunk } from './chunks';
import { fixYaml, type LineFix } from './fix-yaml';

export interface ChunkReading {
  value: Value;
  /** The YAML that the value was read from, line for line. Undefined if it was read as text. */
  yaml?: string;
  fixes?: LineFix[];
  repair?: string;
  /** Clients make the same repair, and it touches no limit. */
  harmless?: boolean;
}

const UNQUOTED_COLON = 'had an unquoted colon';

function strictly(yaml: string): Value | undefined {
  const [document, another] = parseFile(yaml, 'yaml', 2);
  const onlyKey = Object.keys(document?.value ?? {}).length === 1 && !another;
  return onlyKey ? valueAt(document?.value, ['key']) : undefined;
}

function asText({ rest, lines }: Chunk): string {
  const indent = /^[ \t]*/.exec(lines.find((line) => line.trim() !== '') ?? '')?.[0] ?? '';
  const first = /^\s*[|>][+-]?\s*$/.test(rest) ? '' : rest;
  const below = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const text = [first, ...below].join('\n').trim();
  const quoted = text.length > 1 && /^["']/.test(text) && text.endsWith(text.charAt(0));
  // `"a", "b"` is a list of quoted words, not one quotation.
  return quoted && !/^(["'])[^"']*\1\s*,/.test(text) ? text.slice(1, -1) : text;
}

function whyNotYaml({ rest, lines }: Chunk): string {
  if (lines.some((line) => /^[^\s#-]/.test(line)))
    return 'ran on over lines that were not indented';
  if (/^\s*\[?\s*\*|, *\*/.test(rest)) return 'had an unquoted `*`';
  return /:(\s|$)/.test(rest) ? UNQUOTED_COLON : 'was not valid YAML';
}

/** A field's value: as YAML if it can be, with the least fixing if not, and at worst as text. */
export function readChunk(chunk: Chunk): ChunkReading {
  const { key, rest, lines } = chunk;
  const name = quote(key);
  const yaml = [`key: ${rest}`, ...lines, ''].join('\n');
  const strict = strictly(yaml);
  if (strict !== undefined) {
    return /^(\s|$)/.test(rest)
      ? { value: strict, yaml }
      : { value: strict, yaml, repair: `${name} had no space after its colon.` };
  }

  const nested = /^\s*(#.*)?$/.test(rest) && key !== 'description';
  const fixed = nested ? fixYaml(yaml) : undefined;
  if (fixed && Object.keys(fixed.fields).length === 1) {
    const repair = `${name} had tabs, or values that needed quotes.`;
    return { value: fixed.fields.key ?? null, yaml: fixed.text, fixes: fixed.fixes, repair };
  }
  const why = whyNotYaml(chunk);
  return {
    value: asText(chunk),
    repair: `${name} ${why}, and was read as plain text.`,
    harmless: why === UNQUOTED_COLON && !RESTRICTING_KEYS.has(key),
  };
}
