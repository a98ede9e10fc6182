import { CLIENTS } from '../clients/clients';
import type { Operation } from '../document/edit/operation';
import { entriesAt, formatPath, listAt, textAt, valueAt } from '../document/value';
import { toRoleName } from '../formats/role-name';
import { KINDS } from '../kinds/kinds';
import { MARKERS_PATH } from '../resolve/markers';
import { delegatesOf, withDelegates } from '../tools/tool-name';
import { mentionsIn } from './mentions';
import { roleNameOf, type RoleDocument } from './role-document';

/** The new name of the role that is meant, if it has one. A call may use an alias; `extends` may not. */
export type NewName = (written: string, isCall: boolean) => string | undefined;

const CALL_MAPS = CLIENTS.flatMap(({ id, callMap }) =>
  callMap ? [['extensions', id, ...callMap]] : [],
);

function indexBy(
  documents: readonly RoleDocument[],
  keysOf: (document: RoleDocument) => string[],
): (key: string) => RoleDocument[] {
  const index = new Map<string, RoleDocument[]>();
  for (const document of documents) {
    for (const key of keysOf(document)) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(document);
    }
  }
  return (key) => index.get(key) ?? [];
}

/** Finds the documents that a name could mean, the likeliest first. */
export function namesakesAmong(
  documents: readonly RoleDocument[],
): (written: string, isCall: boolean) => RoleDocument[] {
  const named = indexBy(documents, (document) => [roleNameOf(document)]);
  const aliased = indexBy(documents, ({ name, aliases }) => [name, ...aliases]);
  return (written, isCall) => {
    if (!isCall) return named(written);
    // `review-*` is a pattern, and `plugin:review` is another collection's agent.
    const isPlainName = /[a-z]/i.test(written) && !/[*?:]/.test(written);
    const spelt = isPlainName ? named(toRoleName(written)) : [];
    return [...named(written), ...aliased(written), ...spelt];
  };
}

function ownNameOperations(document: RoleDocument, name: string): Operation[] {
  const paths =
    name === roleNameOf(document) ? [] : KINDS[document.kind?.model ?? 'ossa'].namePaths;
  // A sprite's id is no name, and chains find it by that.
  return paths
    .filter((path) => textAt(document.role, path) !== undefined && path.at(-1) !== 'id')
    .map((path) => ({ type: 'set', path, value: name }));
}

function mentionOperations(document: RoleDocument, newName: NewName): Operation[] {
  const references = new Set(document.references.map(({ path }) => formatPath(path)));
  // `Agent(a, b)` holds several mentions, and is written once.
  const operations = new Map<string, Operation>();
  for (const { path, name } of mentionsIn(document)) {
    const renamed = newName(name, !references.has(formatPath(path)));
    if (renamed === undefined) continue;
    const written = textAt(document.role, path) ?? '';
    const agents = delegatesOf(written)?.map((agent) => newName(agent, true) ?? agent);
    const value = agents ? withDelegates(written, agents) : renamed;
    operations.set(formatPath(path), { type: 'set', path, value });
  }
  return [...operations.values()];
}

/** A client's own map says more than the tool lists, so it must go on naming the same agents. */
function callMapOperations({ role }: RoleDocument, newName: NewName): Operation[] {
  return CALL_MAPS.flatMap((map) => {
    const rules = entriesAt(role, map);
    const renames = rules.flatMap(([agent]) => {
      const key = newName(agent, true);
      return key === undefined ? [] : ({ type: 'rename', path: [...map, agent], key } as const);
    });
    if (renames.every(({ key }) => valueAt(role, [...map, key]) === undefined)) return renames;

    // One name takes another's place, which renaming them one by one cannot do.
    const renamed = rules.map(([agent, rule]) => [newName(agent, true) ?? agent, rule] as const);
    return [{ type: 'set', path: map, value: Object.fromEntries(renamed) }] as Operation[];
  });
}

function markerOperations({ role }: RoleDocument, newName: NewName): Operation[] {
  return listAt(role, MARKERS_PATH).flatMap((marker, index): Operation[] => {
    const value = newName(textAt(marker, ['from']) ?? '', false);
    return value === undefined
      ? []
      : [{ type: 'set', path: [...MARKERS_PATH, index, 'from'], value }];
  });
}

/** The edits that give a document's role `name`, and make it follow the roles that are renamed with it. */
export function renaming(document: RoleDocument, name: string, newName: NewName): Operation[] {
  return [
    ...ownNameOperations(document, name),
    ...mentionOperations(document, newName),
    ...callMapOperations(document, newName),
    ...markerOperations(document, newName),
  ];
}
