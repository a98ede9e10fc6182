import type { Operation } from '../../document/edit/operation';
import { folderOf } from '../../document/file-path';
import type { Finding } from '../../document/problem';
import { entriesAt, valueAt, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { foldersAbove } from '../../formats/folders';
import type { Claim, ClientFormat, Context, NeighbourEdit, Rename } from '../../formats/format';
import { pluginsAt, type PluginLayout } from '../../formats/items/plugins';

export const PLUGINS = {
  manifests: ['.claude-plugin/plugin.json'],
  marketplaces: ['.claude-plugin/marketplace.json'],
} as const satisfies PluginLayout;

/** A plugin needs no manifest, but then only its place and the file's header show that it is one. */
export function claimInBarePlugin(folder: string, ending: string): ClientFormat['claim'] {
  const pattern = new RegExp(`^((?:.*/)?plugins/([^/]+)/)${folder}/(.+)${ending}$`);
  return (path, neighbours) => {
    const [, project, plugin, inner] = pattern.exec(path) ?? [];
    if (project === undefined || pluginsAt(PLUGINS, project, neighbours).length > 0)
      return undefined;
    const isDescribed = neighbours.source(path)?.fields.description !== undefined;
    return isDescribed ? { project, plugin, inner } : undefined;
  };
}

/** `plugin:folder:name`, as Claude Code calls a plugin's agent. */
export function nameInPlugin(name: string, path: string, { project, plugin = '' }: Claim): string {
  const [top, ...folders] = folderOf(path).slice(project.length).split('/').filter(Boolean);
  return [plugin, ...(top === 'agents' ? folders : []), name].join(':');
}

/** Why Claude Code refuses the whole plugin that an item is in, if it does. */
export function pluginRefusal({ claim, neighbours }: Context): string | undefined {
  if (claim?.plugin === undefined) return undefined;
  const [plugin] = pluginsAt(PLUGINS, claim.project, neighbours);
  const named = [valueAt(plugin?.manifest, ['agents']) ?? []].flat();
  const entry = named.find((place) => typeof place !== 'string' || !/^\.\/.*\.md$/.test(place));
  if (entry === undefined) return undefined;
  return `it refuses the whole plugin, since \`agents\` in its \`plugin.json\` has ${quote(JSON.stringify(entry))}. Name each file, as in \`./agents/NAME.md\`, or remove \`agents\`.`;
}

export const NOT_FOR_PLUGINS = ['permissionMode', 'hooks', 'mcpServers'];

export function ignoredInPlugin(fields: ValueMap, { claim }: Context): Finding[] {
  const keys = claim?.plugin === undefined ? [] : NOT_FOR_PLUGINS.filter((key) => key in fields);
  return keys.map((key) => ({
    rule: 'plugin/ignored-field',
    severity: 'warning',
    path: [key],
    onKey: true,
    message: `Claude Code ignores ${quote(key)} in a plugin’s agent. It holds only in \`.claude/agents\`.`,
  }));
}

/** Renames the keys of some maps, in the settings of every folder above an item. */
function renameInSettings(
  { source, neighbours }: Context,
  maps: Record<string, (key: string) => string>,
): NeighbourEdit[] {
  const files = foldersAbove(source.path).flatMap((folder) =>
    ['settings.json', 'settings.local.json'].flatMap(
      (name) => neighbours.source(`${folder}.claude/${name}`) ?? [],
    ),
  );
  return files.map(({ path, fields }) => ({
    path,
    operations: Object.entries(maps).flatMap(([map, renamed]) =>
      entriesAt(fields, [map]).flatMap(([key]): Operation[] =>
        renamed(key) === key ? [] : [{ type: 'rename', path: [map, key], key: renamed(key) }],
      ),
    ),
  }));
}

/** Settings switch a plugin on as `plugin@marketplace`. */
export function followPlugin({ from, to }: Rename, context: Context): NeighbourEdit[] {
  return renameInSettings(context, {
    enabledPlugins: (key) => (key.startsWith(`${from}@`) ? to + key.slice(from.length) : key),
  });
}

export function followMarketplace({ from, to }: Rename, context: Context): NeighbourEdit[] {
  return renameInSettings(context, {
    enabledPlugins: (key) => (key.endsWith(`@${from}`) ? key.slice(0, -from.length) + to : key),
    extraKnownMarketplaces: (key) => (key === from ? to : key),
  });
}
