import { canonicalText, withValue, type Value } from '../../../document/value';
import { eventOf } from '../../../formats/items/hooks';
import type { Analysis } from '../../../language/analysis';
import { isConfiguration } from '../../../language/configuration-file';
import {
  isRoleDocument,
  itemOf,
  type Native,
  type RoleDocument,
} from '../../../language/role-document';
import { matchBy, type RolePair } from '../pairs';

/** What is compared of an item: its fields, or the text of one that has none. */
export function contentOf({ native, read }: RoleDocument): Value | undefined {
  return native?.format.isText ? native.context.source.text : read;
}

type Likeness = (native: Native, document: RoleDocument) => unknown[] | false;

function isPrompt(document: RoleDocument): boolean {
  return itemOf(document) === 'skill' || itemOf(document) === 'command';
}

/** From the surest sign that two documents are one item to the weakest. Hooks have no names of their own. */
const LIKENESSES: readonly Likeness[] = [
  ({ context }, document) => [
    context.claim?.project,
    document.name,
    canonicalText(contentOf(document) ?? null),
  ],
  ({ context }, { name }) => [context.claim?.project, name],
  ({ context: { source, base }, format }) =>
    format.item === 'hook' ? [source.path, eventOf(base)] : base.length === 0 && [source.path],
  (_, document) =>
    isPrompt(document) && [canonicalText(withValue(document.read ?? {}, ['name'], ''))],
];

export function itemsOf(analysis: Analysis): RoleDocument[] {
  return analysis
    .documents()
    .filter((document) => !isRoleDocument(document) && !isConfiguration(document));
}

/** The skills, commands, settings and all else that is no role. */
export function pairItems(before: Analysis, after: Analysis): RolePair[] {
  const pairs = itemsOf(after).map((document): RolePair => ({ after: document }));
  const waiting = new Set(itemsOf(before));
  for (const likeness of LIKENESSES) {
    const keyOf = (document: RoleDocument): string | undefined => {
      const signs = document.native && likeness(document.native, document);
      return signs ? JSON.stringify([document.kind?.id, ...signs]) : undefined;
    };
    matchBy(keyOf, pairs, waiting);
  }
  return [...pairs, ...Array.from(waiting, (document) => ({ before: document }))];
}
