import type { Operation } from '../document/edit/operation';
import { entriesAt, formatPath, textAt, type Path } from '../document/value';
import { toRoleName } from '../formats/role-name';
import { aliasesIn } from './agent-names';
import { delegatesOf, mentionsIn } from './mentions';
import type { RoleDocument } from './role-document';

/** The new name of the role that is meant, if it has one. A call may use an alias; `extends` may not. */
export type NewName = (written: string, isCall: boolean) => string | undefined;

const OPENCODE_DELEGATES: Path = ['extensions', 'opencode', 'permission', 'task'];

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
  const named = indexBy(documents, ({ name }) => [name]);
  const aliased = indexBy(documents, ({ parsed }) => aliasesIn(parsed.value));
  return (written, isCall) => {
    if (!isCall) return named(written);
    // `review-*` is a pattern, and `plugin:review` is another collection's agent.
    const isPlainName = /[a-z]/i.test(written) && !/[*?:]/.test(written);
    const spelt = isPlainName ? named(toRoleName(written)) : [];
    return [...named(written), ...aliased(written), ...spelt];
  };
}

function ownNameOperations(document: RoleDocument, name: string): Operation[] {
  const paths = name === document.name ? [] : (document.kind?.namePaths ?? []);
  // A sprite's id is no name, and chains find it by that.
  return paths
    .filter((path) => textAt(document.parsed.value, path) !== undefined && path.at(-1) !== 'id')
    .map((path) => ({ type: 'set', path, value: name }));
}

function mentionOperations(document: RoleDocument, newName: NewName): Operation[] {
  const references = new Set(document.references.map(({ path }) => formatPath(path)));
  // `Agent(a, b)` holds several mentions, and is written once.
  const operations = new Map<string, Operation>();
  for (const { path, name } of mentionsIn(document)) {
    const renamed = newName(name, !references.has(formatPath(path)));
    if (renamed === undefined) continue;
    const delegates = delegatesOf(textAt(document.parsed.value, path) ?? '');
    const agents = delegates?.map((agent) => newName(agent, true) ?? agent);
    const value = agents ? `Agent(${agents.join(', ')})` : renamed;
    operations.set(formatPath(path), { type: 'set', path, value });
  }
  return [...operations.values()];
}

/** OpenCode's own map holds `ask`, so it must go on naming the same agents as the tool lists. */
function permissionOperations({ parsed }: RoleDocument, newName: NewName): Operation[] {
  const rules = entriesAt(parsed.value, OPENCODE_DELEGATES);
  if (rules.every(([agent]) => newName(agent, true) === undefined)) return [];
  const renamed = rules.map(([agent, action]) => [newName(agent, true) ?? agent, action] as const);
  return [{ type: 'set', path: OPENCODE_DELEGATES, value: Object.fromEntries(renamed) }];
}

/** The edits that give a document `name`, and make it follow the roles that are renamed with it. */
export function renaming(document: RoleDocument, name: string, newName: NewName): Operation[] {
  return [
    ...ownNameOperations(document, name),
    ...mentionOperations(document, newName),
    ...permissionOperations(document, newName),
  ];
}
