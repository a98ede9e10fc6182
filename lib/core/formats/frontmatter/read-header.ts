import { Lexer } from 'yaml';
import { parseFile } from '../../document/parse';
import { isMap, setKey, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { chunksOf, withoutRunOn, type Chunk } from './chunks';
import { readChunk } from './read-chunk';
import { readFlatHeader } from './flat-header';

export interface Header {
  fields: ValueMap;
  /** Other ways to read an ambiguous header. A role gets only the tools that all of them grant. */
  alternatives: ValueMap[];
  comments: string[];
  repairs: string[];
  /** Those of the repairs that cannot bear on what the agent may do. */
  harmlessRepairs?: string[];
  /** Set when a limit was passed, and nothing could be read. */
  failure?: string;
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

function readLeniently(text: string, firstLine: number): Header {
  const { chunks, doubtful, strays } = chunksOf(text);
  const comments = strays.map((line) => line.replace(/^\s*#/, '').trim()).filter(Boolean);
  const header: Header = { fields: {}, alternatives: [], comments, repairs: [] };
  if (chunks.length + doubtful.length > MOST_BROKEN_FIELDS) {
    return {
      ...header,
      failure: `Its header is not valid YAML, and has over ${MOST_BROKEN_FIELDS} fields.`,
    };
  }
  const report = ({ line }: Chunk, repair: string): number =>
    header.repairs.push(`Line ${firstLine + line}: ${repair}`);
  const rivals: ValueMap[] = [];

  for (const chunk of chunks) {
    const { key, rest, lines } = chunk;
    const { value, repair, harmless } = readChunk(chunk);
    if (repair) report(chunk, repair);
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
  if (header.repairs.length === 0)
    header.repairs.push('The header was not valid YAML, and was read field by field.');
  return { ...header, alternatives: rivals.map((rival) => ({ ...header.fields, ...rival })) };
}

/** Reads frontmatter as strict YAML if it is, and otherwise as its writer meant it. Never throws. */
export function readHeader(text: string, firstLine: number = 1): Header {
  const blank: Header = { fields: {}, alternatives: [], comments: [], repairs: [] };
  const flat = text.length < LONGEST_FLAT_HEADER ? readFlatHeader(text) : undefined;
  if (flat) return { ...blank, fields: flat };
  const [document, another] = parseFile(text, 'yaml', 2);
  const limit = document?.faults.find(({ rule }) => rule.startsWith('limit/'));
  if (limit) return { ...blank, failure: limit.message };
  if (!document) return { ...blank, comments: commentsIn(text) };
  if (another || !isMap(document.value)) return readLeniently(text, firstLine);
  return { ...blank, fields: document.value, comments: commentsIn(text) };
}
