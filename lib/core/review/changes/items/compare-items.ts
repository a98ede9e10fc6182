import { formatPath } from '../../../document/value';
import { someNames } from '../../../document/wording';
import type { Analysis } from '../../../language/analysis';
import { CONFIGURATION_FILE } from '../../../formats/configuration-name';
import type { Project } from '../../../language/permissions/project';
import { itemOf, type RoleDocument } from '../../../language/role-document';
import { configurationsIn, NO_CONFIGURATION } from '../../../workspace/configuration';
import { rank, type RoleDifference } from '../compare';
import type { FieldChange } from '../field-changes';
import { pairRoles, type RolePair } from '../pairs';
import { configurationChanges } from './configuration-changes';
import { itemChanges, itemStates } from './item-changes';
import { pairItems } from './item-pairs';
import { projectChanges } from './project-changes';

export type ItemDifference = RoleDifference & Required<Pick<RoleDifference, 'kind' | 'file'>>;

function differenceOf(
  pair: RolePair,
  found: readonly FieldChange[],
  named: Pick<ItemDifference, 'kind' | 'name' | 'file' | 'client'>,
): ItemDifference {
  const changes = found
    .map(({ path, ...rest }) => ({ field: formatPath(path), ...rest }))
    .sort((a, b) => Number(b.widened) - Number(a.widened));
  const ids = { beforeId: pair.before?.id, afterId: pair.after?.id };
  const status = (pair.before ? undefined : 'added') ?? (pair.after ? 'changed' : 'removed');
  return {
    key: JSON.stringify(ids),
    ...named,
    status,
    widened: changes.some(({ widened }) => widened),
    changes,
    edited: true,
    ...ids,
  };
}

/** Says who still names an item that is gone. A script that is gone guards nothing. */
function stillNamed(after: Analysis, gone: RoleDocument): FieldChange[] {
  const { name, native } = gone;
  const names = [name, native?.draft?.name, native?.context.source.path];
  const users = after
    .items()
    .flatMap((user) =>
      after
        .factsOf(user)
        .dependencies.flatMap(({ to, target, type }) =>
          to === undefined && names.includes(target) ? { user, type } : [],
        ),
    );
  if (users.length === 0) return [];
  const detail = `It is still used by ${someNames([...new Set(users.map(({ user }) => user.name))], 6)}.`;
  return [
    { path: [], type: 'removed', widened: users.some(({ type }) => type === 'runs'), detail },
  ];
}

/** The settings, or else the server, that a project's gains are told of: one that differs. */
function pairToBlame(
  changes: ReadonlyMap<RolePair, FieldChange[]>,
  projects: readonly Project[],
): RolePair | undefined {
  const documents = new Set<RoleDocument | undefined>(
    projects.flatMap((project) => project.documents),
  );
  const textOf = (document?: RoleDocument): string | undefined =>
    document?.native?.context.source.text;
  const weightOf = (pair: RolePair): number => {
    const isSettings = [pair.before, pair.after].some(
      (document) => document && itemOf(document) === 'settings',
    );
    return (
      4 * Number(textOf(pair.before) !== textOf(pair.after)) +
      2 * Number(isSettings) +
      Number(Boolean(changes.get(pair)?.length))
    );
  };
  return [...changes.keys()]
    .filter(({ before, after }) => documents.has(before) || documents.has(after))
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
}

function configurationDifference(before: Analysis, after: Analysis): ItemDifference[] {
  const [[earlier], [later]] = [configurationsIn(before), configurationsIn(after)];
  const changes = configurationChanges(
    earlier?.configuration ?? NO_CONFIGURATION,
    later?.configuration ?? NO_CONFIGURATION,
  );
  const named = {
    kind: 'configuration',
    name: CONFIGURATION_FILE,
    file: CONFIGURATION_FILE,
  } as const;
  return changes.length > 0
    ? [differenceOf({ before: earlier?.document, after: later?.document }, changes, named)]
    : [];
}

/** The items that differ and are no roles, the widened first. */
export function compareItems(
  before: Analysis,
  after: Analysis,
  rolePairs: readonly RolePair[] = pairRoles(before, after),
): ItemDifference[] {
  const [earlier, later] = [itemStates(before), itemStates(after)];
  const changes = new Map(
    pairItems(before, after).map((pair) => [
      pair,
      [
        ...itemChanges(pair.before && earlier(pair.before), pair.after && later(pair.after)),
        ...(pair.before && !pair.after ? stillNamed(after, pair.before) : []),
      ],
    ]),
  );
  for (const project of projectChanges({ before, after, rolePairs })) {
    const pair = pairToBlame(changes, [project.earlier, project.later]);
    if (pair) changes.get(pair)?.push(...project.changes);
  }

  const differences = [...changes].flatMap(([pair, found]) => {
    const document = pair.after ?? pair.before;
    if (!document?.native || found.length === 0) return [];
    const { format, context } = document.native;
    return differenceOf(pair, found, {
      kind: format.item,
      name: document.name,
      file: context.source.path,
      client: format.client || undefined,
    });
  });
  return [...configurationDifference(before, after), ...differences].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** The shape of `items` in `rolesmith diff --format json`. Programs rely on it. */
export function reportedItems(
  items: readonly ItemDifference[],
): Omit<ItemDifference, 'edited' | 'key'>[] {
  return items.map(({ kind, name, file, status, widened, changes }) => ({
    kind,
    name,
    file,
    status,
    widened,
    changes,
  }));
}
