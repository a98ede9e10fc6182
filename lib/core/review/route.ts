// Estimates which agent or skill a model would pick for a task, from the words that they share.

import MiniSearch from 'minisearch';
import { groupBy } from '../document/grouping';
import { remember } from '../document/remember';
import type { ItemKind } from '../formats/format';
import { Analysis } from '../language/analysis';
import {
  descriptionIn,
  isPickedByModel,
  itemOf,
  type RoleDocument,
} from '../language/role-document';
import { termOf, wordsOf, wordsOfName } from '../language/terms';

export const ROUTE_NOTE =
  'This is an estimate from the words that match. A model goes by meaning, and may pick another.';

/** An entry of `rolesmith route --format json`. Programs rely on its shape. */
export interface RouteCandidate {
  kind: ItemKind;
  name: string;
  /** BM25. Only scores for the same task can be compared. */
  score: number;
  why: string;
  /** The task's words that matched. */
  words: string[];
  file: string;
}

export interface Ranked extends RouteCandidate {
  id: string;
}

/** The agents and skills that a model is offered: by one client, or by any. */
export function pickable(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  client?: string,
): RoleDocument[] {
  const isOffered = (document: RoleDocument): boolean =>
    !document.native ||
    analysis
      .factsOf(document)
      .loadings.some(
        (loading) => loading.when !== 'use' && loading.client === (client ?? loading.client),
      );
  const offered = documents.filter((document) => isPickedByModel(document) && isOffered(document));
  // The same item, kept for several clients, is one choice.
  const copies = groupBy(offered, (document) =>
    JSON.stringify([itemOf(document), document.name, descriptionIn(document)]),
  );
  return [...copies.values()].flatMap(([first]) => first ?? []);
}

const FIELDS = ['name', 'description'] as const;

function whyText(wordsIn: (field: string) => string[]): string {
  const parts = FIELDS.flatMap((field) => {
    const words = wordsIn(field);
    return words.length > 0 ? `${words.join(', ')} in its ${field}` : [];
  });
  return parts.join('; ');
}

/** Best first. An item that shares no word with the task is left out. */
export function rankFor(task: string, documents: readonly RoleDocument[]): Ranked[] {
  const termFor = remember(termOf);
  const asked = new Map(wordsOf(task).map((word) => [termFor(word), word]));
  asked.delete('');

  const index = new MiniSearch({
    fields: [...FIELDS],
    tokenize: (text, field) => (field === 'name' ? wordsOfName(text) : wordsOf(text)),
    // The index serves one task, so it needs no other terms.
    processTerm: (word) => asked.has(termFor(word)) && termFor(word),
  });
  index.addAll(
    documents.map((document, id) => ({
      id,
      name: document.name,
      description: descriptionIn(document) ?? '',
    })),
  );

  return index.search([...asked.values()].join(' '), { boost: { name: 2 } }).flatMap((hit) => {
    const document = documents[hit.id as number];
    if (!document) return [];
    const wordsIn = (field?: string): string[] =>
      [...asked].flatMap(([term, word]) =>
        hit.terms.includes(term) && (!field || hit.match[term]?.includes(field)) ? word : [],
      );
    const { id, name, file } = document;
    const score = Number(hit.score.toFixed(2));
    return {
      id,
      kind: itemOf(document),
      name,
      score,
      why: whyText(wordsIn),
      words: wordsIn(),
      file,
    };
  });
}
