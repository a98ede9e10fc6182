import { baseName } from '../document/file-path';
import { hasAnyKey, type Source } from '../document/source';
import { quote } from '../document/wording';
import { AGENTS_FILE } from '../formats/agents-file-name';
import type { Client } from '../formats/client';
import { foldersAbove } from '../formats/folders';
import type { Claim, ClientFormat, Neighbours } from '../formats/format';
import { importedFile, plainFile } from '../formats/items/files';
import { SKILL_FILE } from '../formats/items/skills';
import { frozenMplpFormat } from '../formats/mplp/to-ossa';
import type { DocumentKind, KindId } from '../kinds/kind';
import { isRolePath, KINDS } from '../kinds/kinds';
import { RECEIPTS_FILE } from '../receipts/receipts';
import { CLIENTS, CLIENTS_BY_SIGNS } from './clients';

export const FORMATS: readonly ClientFormat[] = [
  frozenMplpFormat,
  ...CLIENTS_BY_SIGNS.flatMap(({ formats }) => formats),
  plainFile,
  importedFile,
];

const KINDS_BY_ID = new Map(
  [...Object.values(KINDS), ...FORMATS].map((kind): [string, DocumentKind] => [kind.id, kind]),
);

export function kindById(id: KindId | undefined): DocumentKind | undefined {
  return KINDS_BY_ID.get(id ?? '');
}

export function formatById(id: KindId | undefined): ClientFormat | undefined {
  return FORMATS.find((format) => format.id === id);
}

export function clientById(id: string | undefined): Client | undefined {
  return CLIENTS.find((client) => client.id === id);
}

export interface Claimed {
  format: ClientFormat;
  claim: Claim;
}

const [BY_NAME, BY_PLACE] = [true, false].map((isNamed) =>
  FORMATS.filter(({ fileName }) => (fileName !== undefined) === isNamed),
) as [ClientFormat[], ClientFormat[]];

const CLIENT_ORDER = CLIENTS.map(({ id }) => id);

/** Roles first, so that their places in a file stay. Of a plugin's clients, the one offered first. */
function inReadingOrder(first: Claimed, second: Claimed): number {
  const rankOf = ({ format }: Claimed): number => CLIENT_ORDER.indexOf(format.client);
  return (
    Number(second.format.isRole) - Number(first.format.isRole) || rankOf(first) - rankOf(second)
  );
}

function claimsAmong(
  formats: readonly ClientFormat[],
  path: string,
  neighbours: Neighbours,
): Claimed[] {
  const claims: Claimed[] = [];
  for (const format of formats) {
    const claim = format.claim(path, neighbours);
    if (claim) claims.push({ format, claim });
  }
  return claims;
}

const SKILL_FORMATS = FORMATS.filter(({ item }) => item === 'skill');

/** The `SKILL.md` of the nearest skill that a file lies in. */
export function skillAbove(path: string, neighbours: Pick<Neighbours, 'has'>): string | undefined {
  if (!path.includes('skill') || baseName(path) === SKILL_FILE) return undefined;
  return foldersAbove(path)
    .slice(0, -1)
    .map((folder) => folder + SKILL_FILE)
    .find((skill) => neighbours.has(skill));
}

/**
 * Every format that looks for items at a path: a file of settings holds several kinds, and a plugin
 * may be for several clients. Instructions are known by their name, in any folder.
 */
export function claimsOf(path: string, neighbours: Neighbours): Claimed[] {
  if (isRolePath(path)) return [];
  const named = claimsAmong(BY_NAME, path, neighbours);
  if (named.length > 0) return named;

  const skill = skillAbove(path, neighbours);
  const [ofSkill] = skill === undefined ? [] : claimsAmong(SKILL_FORMATS, skill, neighbours);
  if (ofSkill) return [{ format: plainFile, claim: ofSkill.claim }];

  const claims = claimsAmong(BY_PLACE, path, neighbours);
  if (claims.length === 0 && skill !== undefined)
    return [{ format: plainFile, claim: { project: '' } }];
  // Where one client's folder lies in another's, the nearer decides.
  const nearest = Math.max(...claims.map(({ claim }) => claim.project.length));
  return claims.filter(({ claim }) => claim.project.length === nearest).sort(inReadingOrder);
}

export function claimOf(path: string, neighbours: Neighbours): Claimed | undefined {
  return claimsOf(path, neighbours)[0];
}

/** The format of a file that lies where no client looks, by its name and its fields. */
export function recognise(source: Source): ClientFormat | undefined {
  // What starts on an event is a workflow, however much else it shares with an agent.
  if (hasAnyKey(source, 'on')) return undefined;
  return (
    FORMATS.find((format) => format.isEvident?.(source)) ??
    FORMATS.find((format) => format.recognises(source))
  );
}

/** From a project's root. */
export const SUPPORT_FILES = [
  RECEIPTS_FILE,
  AGENTS_FILE,
  ...CLIENTS.flatMap(({ supportFiles = [] }) => supportFiles),
];

export function isSupportFile(path: string): boolean {
  return SUPPORT_FILES.some((name) => path === name || path.endsWith(`/${name}`));
}

/** The keys under which clients list an agent's own MCP servers. */
export const SERVER_KEYS = CLIENTS.flatMap(({ settings }) => settings?.serversKey ?? []);

/** The clients whose way of deciding a call is known. */
export const DECIDING_CLIENTS: readonly string[] = CLIENTS.flatMap(({ id, policy }) =>
  policy ? id : [],
);

export type RunnableClient = Client & Required<Pick<Client, 'run'>>;

/** The clients that can be started with a mock model. */
export const RUNNABLE_CLIENTS = CLIENTS.filter(
  (client): client is RunnableClient => 'run' in client,
);

export function runnableClient(id: string): RunnableClient {
  const client = RUNNABLE_CLIENTS.find((one) => one.id === id);
  if (!client) throw new Error(`There is no client ${quote(id)} that can be started.`);
  return client;
}
