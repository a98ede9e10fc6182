import { formatById } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import type { RoleSummary } from '@/lib/core/language/summary';
import { ITEM_KIND_IDS, ITEM_KINDS } from '@/lib/drawing/item-kinds';

export interface Heading {
  id: string;
  title: string;
  /** It divides the items of one kind by their client, plugin or project. */
  isMinor?: boolean;
  roles: RoleSummary[];
}

export type Row = Heading | RoleSummary;

export const MANIFESTS = 'Manifests';
const GENERATED = 'Generated';
const TITLES = [MANIFESTS, ...ITEM_KIND_IDS.map((id) => ITEM_KINDS[id].many), GENERATED];

export function kindTitleOf({ base, generated, item, partOf }: RoleSummary): string {
  if (!base) return MANIFESTS;
  return generated ? GENERATED : ITEM_KINDS[partOf === undefined ? item : 'skill'].many;
}

function sourceOf({ kind, item, plugin, project = '' }: RoleSummary): string {
  const format = formatById(kind);
  if (!format || item === 'file') return '';
  if (format.client === '') return 'Imported';
  if (format.fileName !== undefined) return 'By folder';
  if (item === 'plugin') return format.label;
  if (plugin !== undefined) return `${plugin} plugin`;
  return project === '' ? format.label : `${format.label} in ${project.slice(0, -1)}`;
}

/** The top project's items come before those of plugins and nested projects. */
function bySource(roles: readonly RoleSummary[]): [string, RoleSummary[]][] {
  const rankOf = ([first]: RoleSummary[]): number =>
    Number(Boolean(first?.project) && first?.item !== 'plugin');
  return [...groupBy(roles, sourceOf)].sort(
    ([a, first], [b, second]) => rankOf(first) - rankOf(second) || a.localeCompare(b),
  );
}

/** The items under a heading for each kind. A skill's other files are listed below it while it is `openSkill`. */
export function rowsOf(
  roles: readonly RoleSummary[],
  isCollapsed: (title: string) => boolean,
  openSkill?: string,
): Row[] {
  const ids = new Set(roles.map(({ id }) => id));
  const parts = roles.filter(({ partOf }) => partOf !== undefined && partOf === openSkill);
  const withParts = (role: RoleSummary): RoleSummary[] =>
    role.id === openSkill ? [role, ...parts] : [role];
  // A filter may leave a skill's file without its skill.
  const byKind = groupBy(roles, (role) =>
    ids.has(role.partOf ?? '') ? undefined : kindTitleOf(role),
  );

  return TITLES.flatMap((title): Row[] => {
    const ofKind = byKind.get(title);
    if (!ofKind) return [];
    const heading = { id: title, title, roles: ofKind };
    if (isCollapsed(title)) return [heading];
    const sources = bySource(ofKind);
    const rows = sources.flatMap(([source, own]): Row[] => {
      const minor = { id: `${title}\n${source}`, title: source, isMinor: true, roles: own };
      return [...(sources.length > 1 && source !== '' ? [minor] : []), ...own.flatMap(withParts)];
    });
    return [heading, ...rows];
  });
}
