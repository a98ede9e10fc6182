import { CLIENTS } from '../clients/clients';
import { groupBy } from '../document/grouping';
import { estimateTokens } from '../document/limits';
import type { ItemKind } from '../formats/format';
import { Analysis } from '../language/analysis';
import { proseMentions } from '../language/prose/prose-mentions';
import { descriptionIn, itemOf, projectOf, type RoleDocument } from '../language/role-document';
import {
  isNested,
  loadedAnywhere,
  loadedItems,
  tokensOf,
  type Loaded,
} from '../workspace/list-items';
import { declaredIn } from './references';

/** What a client sends to the model of one item before anyone has typed a word. */
export interface StartEntry {
  id: string;
  tokens: number;
  /** All of its text, rather than its name and description. */
  isWhole: boolean;
}

export interface ClientOverview {
  client: string;
  /** The repository has files that are written for it, and not only some that it reads too. */
  hasOwnFiles: boolean;
  /** What it loads comes from plugins or nested projects, since the top has nothing for it. */
  isFromNested: boolean;
  /** The ids of what it loads, by kind. */
  items: Partial<Record<ItemKind, string[]>>;
  /** The largest first. */
  start: StartEntry[];
  startTokens: number;
}

export interface Overview {
  clients: ClientOverview[];
  /** The ids of the items that no client loads, and of those that no other item names. */
  unloaded: string[];
  unnamed: string[];
}

function startEntry(analysis: Analysis, { document, loading }: Loaded): StartEntry[] {
  const isWhole = loading.when === 'start';
  const listing = `${loading.name}: ${descriptionIn(document) ?? ''}`;
  const tokens = isWhole ? tokensOf(analysis, document) : estimateTokens(listing);
  return tokens > 0 && (isWhole || loading.when === 'listed')
    ? [{ id: document.id, tokens, isWhole }]
    : [];
}

function overviewOf(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  client: string,
): ClientOverview {
  const own = loadedItems(analysis, documents, client);
  // One plugin may be for several clients, and its items count for each that has its manifest.
  const plugins = new Set(
    own.flatMap(({ document }) => (itemOf(document) === 'plugin' ? projectOf(document) : [])),
  );
  const listed = new Set(own.map(({ document }) => document));
  const shared = loadedAnywhere(analysis, documents, client).filter(
    ({ document }) =>
      !listed.has(document) &&
      document.native?.context.claim?.plugin !== undefined &&
      plugins.has(projectOf(document)),
  );
  const loaded = [...own, ...shared];
  const inEditor = documents.filter(
    ({ native }) => native?.format.client === client && native.format.onlyIn,
  );
  const all = [...loaded.map(({ document }) => document), ...inEditor];
  const start = loaded
    .flatMap((one) => startEntry(analysis, one))
    .sort((a, b) => b.tokens - a.tokens);
  return {
    client,
    hasOwnFiles: all.some(({ native }) => native?.format.client === client),
    isFromNested: all.some(isNested),
    items: Object.fromEntries(
      Array.from(groupBy(all, itemOf), ([kind, items]) => [kind, items.map(({ id }) => id)]),
    ),
    start,
    startTokens: start.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}

/** Commands are for people to call, and the other kinds work by being there. */
function needsNaming(document: RoleDocument): boolean {
  const item = itemOf(document);
  return (
    item === 'skill' || item === 'server' || (item === 'agent' && document.kind?.isRole === true)
  );
}

export function overview(analysis: Analysis): Overview {
  const documents = analysis.documents().filter((document) => itemOf(document) !== 'file');
  const clients = CLIENTS.filter(({ isConvention }) => !isConvention)
    .map(({ id }) => overviewOf(analysis, documents, id))
    .filter(({ items }) => Object.keys(items).length > 0)
    .sort((a, b) => Number(b.hasOwnFiles) - Number(a.hasOwnFiles));

  const named = new Set([
    ...proseMentions(analysis).map(({ to }) => to),
    ...documents.flatMap((document) =>
      declaredIn(analysis, document).flatMap(({ to, isRule }) => (isRule ? [] : to)),
    ),
  ]);
  const own = documents.filter(({ generated }) => !generated);
  const isLoaded = (document: RoleDocument): boolean =>
    !document.native || analysis.loadedBy(document).length > 0;
  return {
    clients,
    unloaded: own.filter((document) => !isLoaded(document)).map(({ id }) => id),
    unnamed: own
      .filter((document) => isLoaded(document) && needsNaming(document) && !named.has(document.id))
      .map(({ id }) => id),
  };
}
