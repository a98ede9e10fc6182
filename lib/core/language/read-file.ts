import { PLAINEST_FORMATS } from '../clients/clients';
import { claimOf, isSupportFile, recognise } from '../clients/formats';
import { baseName } from '../document/file-path';
import { parseFile } from '../document/parse';
import { readSource, type Source } from '../document/source';
import type { ClientFormat } from '../formats/format';
import { holdsRoles, isManifestPath, kindOf } from '../kinds/kinds';
import { CONFIGURATION_FILE } from './configuration-file';
import type { Surroundings } from './file-texts';
import type { Place } from './place';
import { readClientFile } from './read-client-file';
import { readManifests } from './read-manifests';
import type { RoleDocument } from './role-document';

export interface FileToRead {
  file: string;
  text: string;
  place: Place;
  neighbours: Surroundings;
  lenient: boolean;
}

function looksLikeManifest(text: string): boolean {
  const [document] = parseFile(text, 'yaml', 1);
  return kindOf(document?.value ?? document?.salvage) !== undefined;
}

/** A file in no client's place is known by its content, and else by its ending. */
function looseFormat(source: Source, text: string): ClientFormat | undefined {
  if (source.shape !== 'toml' && looksLikeManifest(text)) return undefined;
  const hasEnding = /\.(md|markdown|toml)$/i.test(source.path);
  const plainest = hasEnding || source.hasHeader ? PLAINEST_FORMATS[source.language] : undefined;
  return recognise(source) ?? plainest;
}

const UTF_16 = 'It is saved as UTF-16, and clients read only UTF-8.';

function withEncoding(source: Source, { encoding }: Place): Source {
  if (!encoding?.startsWith('utf-16')) return source;
  const flaw = { kind: 'position', message: UTF_16, range: { start: 0, end: 1 } } as const;
  return { ...source, repairs: [UTF_16, ...source.repairs], flaws: [flaw, ...source.flaws] };
}

/** The documents of a file in any format, up to `most` of them. Every host reads through here. */
export function readFile(
  { file, text, place, neighbours, lenient }: FileToRead,
  most: number,
): RoleDocument[] {
  const { root, path } = place;
  if (place.isSupport || baseName(path) === CONFIGURATION_FILE) return [];

  const claimed = claimOf(path, neighbours);
  // It has yet to show what it holds.
  if (claimed?.format.entries && text.trim() === '') return [];
  const asClientFile = (format: ClientFormat, source: Source): RoleDocument[] =>
    readClientFile({ format, claim: claimed?.claim, file, text, root, source, neighbours }, most);
  const ownSource = (): Source =>
    withEncoding(neighbours.source(path) ?? readSource(path, text), place);

  if (claimed && !(isManifestPath(path) && holdsRoles(path, text)))
    return asClientFile(claimed.format, ownSource());
  if (isSupportFile(path)) return [];

  if (!isManifestPath(path)) {
    const format = looseFormat(ownSource(), text);
    return format ? asClientFile(format, ownSource()) : readManifests(file, text, most, lenient);
  }
  const manifests = readManifests(file, text, most, lenient);
  const format = manifests.some(({ kind }) => kind) ? undefined : recognise(ownSource());
  return format ? asClientFile(format, ownSource()) : manifests;
}
