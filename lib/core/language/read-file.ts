import { PLAINEST_FORMATS } from '../clients/clients';
import { claimsOf, isSupportFile, recognise, type Claimed } from '../clients/formats';
import { languageByEnding } from '../document/language';
import { parseFile } from '../document/parse';
import { readSource, type Source } from '../document/source';
import type { Claim, ClientFormat } from '../formats/format';
import { importedFile, plainFile } from '../formats/items/files';
import { isScript } from '../formats/items/scripts';
import { holdsRoles, isManifestPath, kindOf } from '../kinds/kinds';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import type { Surroundings } from './file-texts';
import type { Attachment, Place } from './place';
import { readClientFile, type ClientFile } from './read-client-file';
import { readManifests } from './read-manifests';
import type { RoleDocument } from './role-document';

export interface FileToRead {
  file: string;
  text: string;
  place: Place;
  neighbours: Surroundings;
  lenient: boolean;
  attachedAs?: Attachment;
}

/** One format for each kind of item in the file. The others of that kind are its peers. */
function byItem(claims: readonly Claimed[]): (Claimed & { peers: Claimed[] })[] {
  const isAlike = (first: Claimed, second: Claimed): boolean =>
    first.format.item === second.format.item;
  return claims
    .filter((claimed) => claims.find((other) => isAlike(claimed, other)) === claimed)
    .map((claimed) => ({
      ...claimed,
      peers: claims.filter((other) => other !== claimed && isAlike(claimed, other)),
    }));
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
  { file, text, place, neighbours, lenient, attachedAs = place.attachedAs }: FileToRead,
  most: number,
): RoleDocument[] {
  const { root, path } = place;
  if (place.isSupport || path.endsWith(`/${CONFIGURATION_FILE}`)) return [];

  const claims = claimsOf(path, neighbours);
  const [claimed] = claims;
  const isData = languageByEnding(path) !== 'markdown' && !claimed?.format.isText;
  // It has yet to show what it holds.
  if (
    claimed &&
    (claimed.format.entries || (isData && !claimed.format.isRole)) &&
    text.trim() === ''
  )
    return [];

  const ownSource = (): Source =>
    withEncoding(neighbours.source(path) ?? readSource(path, text), place);
  const asClientFile = (format: ClientFormat, claim?: Claim, peers?: Claimed[]): ClientFile => {
    const source = format.isText ? readSource(path, text, 'text') : ownSource();
    const own = claim && place.isNamed && format.isRole ? { ...claim, isPrivate: false } : claim;
    return { format, claim: own, peers, file, text, root, source, neighbours };
  };
  const readAs = (format: ClientFormat): RoleDocument[] =>
    readClientFile([asClientFile(format)], most);

  if (path === CONFIGURATION_FILE) return readAs(plainFile);
  const isManifest = (): boolean => isManifestPath(path) && holdsRoles(path, text);
  if (claimed?.format === plainFile && attachedAs === 'import') return readAs(importedFile);
  if (claimed && (claimed.format.isText || !isManifest())) {
    const formats = byItem(claims).map(({ format, claim, peers }) =>
      asClientFile(format, claim, peers),
    );
    return readClientFile(formats, most);
  }
  if (isSupportFile(path)) return [];
  if (attachedAs && !isManifest())
    return readAs(attachedAs === 'import' ? importedFile : plainFile);
  if (isScript(path)) return readAs(plainFile);

  if (!isManifestPath(path)) {
    const format = looseFormat(ownSource(), text);
    return format ? readAs(format) : readManifests(file, text, most, lenient);
  }
  const manifests = readManifests(file, text, most, lenient);
  const format = manifests.some(({ kind }) => kind) ? undefined : recognise(ownSource());
  return format ? readAs(format) : manifests;
}
