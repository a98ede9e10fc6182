import { hasAnyKey, type Source } from '../document/source';
import type { Client } from '../formats/client';
import type { Claim, ClientFormat, Neighbours } from '../formats/format';
import { frozenMplpFormat } from '../formats/mplp/to-ossa';
import type { DocumentKind, KindId } from '../kinds/kind';
import { KINDS } from '../kinds/kinds';
import { RECEIPTS_FILE } from '../receipts/receipts';
import { CLIENTS, CLIENTS_BY_SIGNS } from './clients';

export const FORMATS: readonly ClientFormat[] = [
  frozenMplpFormat,
  ...CLIENTS_BY_SIGNS.flatMap(({ formats }) => formats),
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

/** The client that looks for items at a path. Instructions are known by their name, in any folder. */
export function claimOf(path: string, neighbours: Neighbours): Claimed | undefined {
  let found: Claimed | undefined;
  for (const format of FORMATS) {
    const claim = format.claim(path, neighbours);
    if (claim && format.fileName !== undefined) return { format, claim };
    // Where one client's folder lies in another's, the nearer decides.
    if (claim && claim.project.length >= (found ? found.claim.project.length + 1 : 0))
      found = { format, claim };
  }
  return found;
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
  ...CLIENTS.flatMap(({ supportFiles = [] }) => supportFiles),
];

export function isSupportFile(path: string): boolean {
  return SUPPORT_FILES.some((name) => path === name || path.endsWith(`/${name}`));
}

/** The keys under which clients list an agent's own MCP servers. */
export const SERVER_KEYS = CLIENTS.flatMap(({ settings }) => settings?.serversKey ?? []);
