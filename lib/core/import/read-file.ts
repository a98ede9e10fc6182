import { decode, type DecodedText } from '../document/decode';
import { formatBytes, LIMITS } from '../document/limits';
import { parseFile } from '../document/parse';
import type { Value } from '../document/value';
import { claudeCodeFormat, isPlainlyClaude } from '../formats/claude-code/import';
import { codexFormat } from '../formats/codex/import';
import type { Format } from '../formats/format';
import { FORMATS } from '../formats/formats';
import { hasAnyKey, readSource, type Source } from '../formats/source';
import { holdsRoles, isManifestPath, isRolePath, kindOf } from '../kinds/kinds';
import { describeNonRole, formatAt } from './known-places';
import { inAgentsFolder, inToolFolder, isMarkdown } from './candidates';
import { ACCENTS_REPAIR } from './doubts';
import { readForeign } from './read-foreign';
import { manifestPath, readManifestsAsOssa, readManifestsAsTheyAre } from './read-manifests';
import { unused, type Reading, type SourceFile } from './types';

export interface ReadOptions {
  /** Convert and mend OSSA and MPLP files too, rather than take them as they are. */
  normalise: boolean;
  /** Nobody will see the manifests made from other tools' files, so they need no layout or comments. */
  unseen?: boolean;
}

/** A file that is no role, and is worth a line in the report only if roles lie beside it. */
export interface Bystander {
  bystander: Reading;
}

const NOT_AN_AGENT =
  'It is in no format that Rolesmith reads: it has none of the fields of an agent, a rule or a role.';

function encodingRepairs({ encoding }: DecodedText): string[] {
  if (encoding === 'utf-8') return [];
  return [encoding === 'windows-1252' ? ACCENTS_REPAIR : 'It was UTF-16, and is UTF-8 now.'];
}

function chooseFormat(file: SourceFile, source: Source): Format | undefined {
  const known =
    formatAt(source.path) ??
    (isPlainlyClaude(source)
      ? claudeCodeFormat
      : FORMATS.find((format) => format.recognises(source)));
  if (known) return known;
  if (source.shape === 'toml' && source.failure && (file.named || inAgentsFolder(file.path))) {
    return codexFormat;
  }
  if (source.shape !== 'markdown') return undefined;
  // Claude Code's is the plainest format, and the one that plugins use.
  const meantAsAgent = file.named || (isMarkdown(file.path) && inAgentsFolder(file.path));
  return meantAsAgent && (isMarkdown(file.path) || source.hasHeader) ? claudeCodeFormat : undefined;
}

function isManifest({ path, named }: SourceFile, location: string, text: string): boolean {
  // MPLP's frozen format is converted like another tool's, whatever its file is called.
  if (/\brole_id["']?\s*:/.test(text) && !/\b(roleId|apiVersion)\b/.test(text)) return false;
  if (isManifestPath(path)) return holdsRoles(path, text);
  const unlabelled = named && !isMarkdown(path) && !formatAt(location);
  return unlabelled && kindOf(firstValue(text)) !== undefined;
}

function firstValue(text: string): Value | undefined {
  const [document] = parseFile(text, 'yaml', 1);
  return document?.value ?? document?.salvage;
}

function readText(
  file: SourceFile,
  location: string,
  decoded: DecodedText,
  options: ReadOptions,
): Reading | undefined {
  const repairs = encodingRepairs(decoded);
  // Chat tools hand data out in a code fence. One around a Markdown header is dealt with there.
  const fenced = /^\s*```(?:ya?ml|json|toml)\r?\n(?!---|name:|description:)([^]*\n)```\s*$/.exec(
    decoded.text,
  )?.[1];
  if (fenced) repairs.push('A code fence around it was taken off.');
  const text = fenced ?? decoded.text;
  if (isManifest(file, location, text)) {
    const read = options.normalise ? readManifestsAsOssa : readManifestsAsTheyAre;
    return read(file.path, manifestPath(file.path, text), text, repairs);
  }
  if (text.length > LIMITS.documentBytes) return undefined;

  const source = readSource(location, text);
  const nonRole = describeNonRole(file.path, hasAnyKey(source, 'name', 'tools'));
  if (nonRole && !(file.named && source.hasHeader)) return unused(file.path, 'skipped', nonRole);
  const format = chooseFormat(file, source);
  if (!format)
    return source.failure && file.named ? unused(file.path, 'failed', source.failure) : undefined;
  if (text.trim() === '') return unused(file.path, 'skipped', 'It is empty.', format.id);
  return readForeign(file.path, format, source, repairs, options.unseen);
}

/** What one file holds. Undefined for a file that nobody would expect to be a role. */
export function readFile(file: SourceFile, options: ReadOptions): Reading | Bystander | undefined {
  const { path, bytes, named } = file;
  const location = file.location ?? path;
  const format = formatAt(location)?.id ?? null;
  const expected =
    named || format !== null || isRolePath(path) || (isMarkdown(path) && inAgentsFolder(path));
  const accountedFor = expected || inToolFolder(location);
  const refuse = (reason: string): Reading | undefined =>
    accountedFor ? unused(path, expected ? 'failed' : 'skipped', reason, format) : undefined;

  if (typeof bytes === 'string') return refuse(bytes);
  const decoded = decode(bytes);
  if (!decoded) return refuse('It is not a text file.');

  const reading = readText(file, location, decoded, options);
  if (reading)
    return reading.status === 'skipped' && !accountedFor ? { bystander: reading } : reading;
  if (bytes.length > LIMITS.documentBytes) {
    return refuse(`It is over the limit of ${formatBytes(LIMITS.documentBytes)} for one document.`);
  }
  return (
    refuse(NOT_AN_AGENT) ??
    (isMarkdown(path) ? { bystander: unused(path, 'skipped', NOT_AN_AGENT) } : undefined)
  );
}
