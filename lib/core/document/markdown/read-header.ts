import { Lexer } from 'yaml';
import type { RuleId } from '../../catalogue/catalogue';
import type { Contents } from '../contents';
import { parseFile } from '../parse';
import { isMap, setKey, type ValueMap } from '../value';
import { quote } from '../wording';
import { chunksOf, withoutRunOn, type Chunk } from './chunks';
import { readFlatHeader } from './flat-header';
import { readChunk, type ChunkReading } from './read-chunk';

export interface Field {
  chunk: Chunk;
  reading: ChunkReading;
}

/** A repair, with the field that it is about, and that field's reading if the repair made it. */
export interface HeaderNote extends Partial<Field> {
  message: string;
}

export interface Header extends Omit<Contents, 'flaws' | 'body' | 'hasHeader' | 'parsed'> {
  /** One for each of the repairs. */
  notes: HeaderNote[];
  /** Set when the header is not valid YAML. */
  byField?: Field[];
  /** The limit that was passed, so that nothing could be read. */
  fault?: { rule: RuleId; message: string };
}

/** Opens the comment that keeps a repeated key's earlier value. */
export const EARLIER_VALUE = 'Also given as';

// Each field of a broken header is parsed up to three times.
const MOST_BROKEN_FIELDS = 500;

/** Well below the limit for a document, which the full parser enforces. */
const LONGEST_FLAT_HEADER = 10_000;

/** The comments of a piece of YAML, without their `#`. */
export function commentsIn(yaml: string): string[] {
  if (!yaml.includes('#')) return [];
  // The lexer puts this mark before a scalar, which may itself start with `#`.
  const SCALAR = '\x1f';
  const lexemes = [...new Lexer().lex(yaml)];
  return lexemes
    .filter((lexeme, index) => lexeme.startsWith('#') && lexemes[index - 1] !== SCALAR)
    .map((comment) => comment.slice(1).trim());
}

function blankHeader(): Header {
  return { fields: {}, alternatives: [], comments: [], repairs: [], notes: [] };
}

function overLimit(rule: RuleId, message: string): Header {
  return { ...blankHeader(), failure: message, fault: { rule, message } };
}

function readLeniently(text: string, firstLine: number): Header {
  const { chunks, doubtful, strays } = chunksOf(text);
  const comments = strays.map((line) => line.replace(/^\s*#/, '').trim()).filter(Boolean);
  if (chunks.length + doubtful.length > MOST_BROKEN_FIELDS) {
    const message = `Its header is not valid YAML, and has over ${MOST_BROKEN_FIELDS} fields.`;
    return overLimit('limit/header-fields', message);
  }
  const byField = chunks.map((chunk) => ({ chunk, reading: readChunk(chunk) }));
  const header: Header = { ...blankHeader(), comments, byField };
  const report = (chunk: Chunk, message: string, reading?: ChunkReading): void => {
    header.repairs.push(`Line ${firstLine + chunk.line}: ${message}`);
    header.notes.push({ message, chunk, reading });
  };
  const rivals: ValueMap[] = [];

  for (const { chunk, reading } of byField) {
    const { key, rest, lines } = chunk;
    const { value, repair, harmless } = reading;
    if (repair) report(chunk, repair, reading);
    if (harmless) (header.harmlessRepairs ??= []).push(...header.repairs.slice(-1));
    if (!repair || typeof value !== 'string') {
      // There can be more of them than a call takes as arguments.
      for (const comment of commentsIn([`key: ${rest}`, ...lines].join('\n')))
        comments.push(comment);
    }
    const shorter = withoutRunOn(chunk);
    if (shorter) {
      rivals.push({ [key]: readChunk(shorter).value });
      report(chunk, `The text below ${quote(key)} may be only prose, so it grants no tool.`);
    }
    if (Object.hasOwn(header.fields, key)) {
      rivals.push({ [key]: header.fields[key] ?? null });
      comments.push(`${EARLIER_VALUE} ${key}: ${JSON.stringify(header.fields[key])}`);
      report(
        chunk,
        `${quote(key)} is set twice. The last value counts, but only tools that both grant are allowed.`,
      );
    }
    setKey(header.fields, key, value);
  }
  for (const chunk of doubtful.filter(({ key }) => !Object.hasOwn(header.fields, key))) {
    rivals.push({ [chunk.key]: readChunk(chunk).value });
    report(
      chunk,
      `${quote(chunk.key)} stands inside an example, so it may be only text. It was taken as a limit too, which grants less.`,
    );
  }
  if (header.repairs.length === 0) {
    const message = 'The header was not valid YAML, and was read field by field.';
    header.repairs.push(message);
    header.notes.push({ message });
  }
  return { ...header, alternatives: rivals.map((rival) => ({ ...header.fields, ...rival })) };
}

/** Reads frontmatter as strict YAML if it is, and otherwise as its writer meant it. Never throws. */
export function readHeader(text: string, firstLine: number = 1): Header {
  const blank = blankHeader();
  const flat = text.length < LONGEST_FLAT_HEADER ? readFlatHeader(text) : undefined;
  if (flat) return { ...blank, fields: flat };
  const [document, another] = parseFile(text, 'yaml', 2);
  const limit = document?.faults.find(({ rule }) => rule.startsWith('limit/'));
  if (limit) return overLimit(limit.rule, limit.message);
  if (!document) return { ...blank, comments: commentsIn(text) };
  if (another || !isMap(document.value)) return readLeniently(text, firstLine);
  return { ...blank, fields: document.value, comments: commentsIn(text) };
}
