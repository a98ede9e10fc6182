import { stripComments } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { withoutBom } from '../document/decode';
import { baseName } from '../document/file-path';
import { LineIndex } from '../document/line-index';
import { parseFile } from '../document/parse';
import { isMap, type ValueMap } from '../document/value';
import { errorMessage } from '../document/wording';
import { commentsIn, readHeader, type Header } from './frontmatter/read-header';
import { splitMarkdown } from './frontmatter/split';
import { mendYaml } from './frontmatter/mend-yaml';

export type Shape = 'markdown' | 'toml' | 'data';

/** Another tool's file, parsed but not yet understood. */
export interface Source extends Header {
  path: string;
  shape: Shape;
  /** For Markdown: the text after the header, and whether there was one. */
  body: string;
  hasHeader: boolean;
}

type Contents = Omit<Source, 'path' | 'shape'>;

const NOTHING: Contents = {
  fields: {},
  alternatives: [],
  comments: [],
  repairs: [],
  body: '',
  hasHeader: false,
};

const INVISIBLE_REPAIR = 'Invisible or look-alike characters in field names were replaced.';

/** Text copied from a page or a terminal can hide `tools:` behind characters that do not show. */
function withPlainKeys(header: string): string {
  const uncoloured = header.replace(/\p{Cc}\[[\d;]*m/gu, '');
  return uncoloured.replace(/^[^:\n]{1,40}:\s?/gm, (lead) => {
    const plain = lead.replace(/\p{Cf}/gu, '').normalize('NFKC');
    return /^[ \t]*[\w-]+ *:\s?$/.test(plain) ? plain : lead;
  });
}

function readMarkdown(text: string): Contents {
  const { header, body, headerLine, repairs } = splitMarkdown(text);
  if (header === undefined) return { ...NOTHING, body, repairs };
  const visible = withPlainKeys(header);
  if (visible !== header) repairs.push(INVISIBLE_REPAIR);
  // As numbers, `version: 1.10` and an id of twenty digits would lose digits.
  const spelt = visible.replace(/^(version: +)(\d+\.\d*0)$|^([\w-]+: +)(\d{16,})$/gm, '$1$3"$2$4"');
  const read = readHeader(spelt, headerLine);
  return { ...read, body, hasHeader: true, repairs: [...repairs, ...read.repairs] };
}

function readToml(text: string): Contents {
  try {
    // Through JSON, so that dates become text and every value is plain data.
    const fields = JSON.parse(JSON.stringify(parseToml(text, { maxDepth: 60 }))) as ValueMap;
    const outsideText = text.replace(/"""[^]*?"""|'''[^]*?'''/g, '');
    const comments = outsideText.match(/^#.*/gm)?.map((line) => line.slice(1).trim()) ?? [];
    return { ...NOTHING, fields, comments };
  } catch (error) {
    const place = error instanceof TomlError ? `Line ${error.line}, column ${error.column}: ` : '';
    return { ...NOTHING, failure: `${place}${errorMessage(error).split('\n')[0]}.` };
  }
}

function readData(text: string): Contents {
  const [document, second] = parseFile(text, 'yaml', 2);
  if (second) {
    const joined = readData(text.replace(/^(---|\.\.\.)(?=\s|$)/gm, ' '));
    return { ...joined, repairs: ['Its YAML documents were read as one.', ...joined.repairs] };
  }
  const [fault] = document?.faults ?? [];
  const mended = fault?.rule.startsWith('syntax/') ? mendYaml(text) : undefined;
  if (mended) return { ...NOTHING, ...mended };
  if (fault) {
    const { line, column } = new LineIndex(text).positionAt(fault.start);
    const fields = isMap(document?.salvage) ? document.salvage : {};
    return { ...NOTHING, fields, failure: `Line ${line}, column ${column}: ${fault.message}` };
  }
  return {
    ...NOTHING,
    fields: isMap(document?.value) ? document.value : {},
    comments: commentsIn(text),
  };
}

/** By the file's name where that tells, and otherwise, as for pasted text, by its look. */
function shapeOf(path: string, text: string): Shape {
  const name = baseName(path);
  if (/\.(md|mdc|markdown)$|^\.cursorrules$/i.test(name)) return 'markdown';
  if (/\.toml$/i.test(name)) return 'toml';
  if (/\.(ya?ml|jsonc?)$|^\.roomodes$/i.test(name)) return 'data';
  if (/^developer_instructions *=/m.test(text)) return 'toml';
  return /^\s*\{/.test(text) || /^(customModes|role_id|[ \t]+backstory):/m.test(text)
    ? 'data'
    : 'markdown';
}

const READERS = { markdown: readMarkdown, toml: readToml, data: readData };

export function readSource(path: string, text: string): Source {
  const plain = withoutBom(text).replace(/\r\n?/g, '\n');
  const shape = shapeOf(path, plain);
  return {
    path,
    shape,
    ...READERS[shape](path.endsWith('.jsonc') ? stripComments(plain, ' ') : plain),
  };
}

export function hasAnyKey({ fields }: Source, ...keys: string[]): boolean {
  return keys.some((key) => Object.hasOwn(fields, key));
}
