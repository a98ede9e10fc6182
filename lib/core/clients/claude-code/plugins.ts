import { baseName, folderOf } from '../../document/file-path';
import { listAt, textAt, valueAt, type Value } from '../../document/value';
import { foldersAbove, joinPath } from '../../formats/folders';
import type { Claim, Neighbours } from '../../formats/format';

const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';

export const PLUGIN_FILES = [MANIFEST, MARKETPLACE];

/** What a plugin says of itself: in its own manifest, or else in a marketplace above it. */
function manifestOf(folder: string, neighbours: Neighbours): Value | undefined {
  const own = neighbours.source(folder + MANIFEST);
  if (own) return own.fields;

  for (const root of foldersAbove(folder)) {
    const marketplace = neighbours.source(root + MARKETPLACE)?.fields;
    const entry = listAt(marketplace, ['plugins']).find((plugin) => {
      const source = textAt(plugin, ['source']);
      return source !== undefined && joinPath(root, source) === folder.slice(0, -1);
    });
    if (entry) return entry;
  }
  return undefined;
}

/** The files and folders that hold its agents. Naming any replaces the usual folder. */
function agentPlaces(folder: string, manifest: Value): string[] {
  const named = [valueAt(manifest, ['agents']) ?? 'agents'].flat();
  return named.flatMap((place) => (typeof place === 'string' ? joinPath(folder, place) : []));
}

/** A plugin needs no manifest, but then only its place and the file's header show that it is one. */
function claimBare(path: string, neighbours: Neighbours): Claim | undefined {
  const [, project, plugin] = /^((?:.*\/)?plugins\/([^/]+)\/)agents\//.exec(path) ?? [];
  if (project === undefined || manifestOf(project, neighbours)) return undefined;
  return neighbours.source(path)?.fields.description === undefined
    ? undefined
    : { project, plugin };
}

export function claimInPlugin(path: string, neighbours: Neighbours): Claim | undefined {
  if (!path.endsWith('.md')) return undefined;

  for (const project of foldersAbove(path)) {
    const manifest = manifestOf(project, neighbours);
    if (manifest === undefined) continue;
    const places = agentPlaces(project, manifest);
    if (!places.some((place) => path === place || path.startsWith(`${place}/`))) continue;
    return { project, plugin: textAt(manifest, ['name']) ?? baseName(project.slice(0, -1)) };
  }
  return claimBare(path, neighbours);
}

/** `plugin:folder:name`, as Claude Code calls a plugin's agent. */
export function nameInPlugin(name: string, path: string, { project, plugin = '' }: Claim): string {
  const [top, ...folders] = folderOf(path).slice(project.length).split('/').filter(Boolean);
  return [plugin, ...(top === 'agents' ? folders : []), name].join(':');
}

/** An entry of the plugin's `agents` that makes Claude Code refuse the whole plugin. */
export function faultyAgentsEntry({ project }: Claim, neighbours: Neighbours): Value | undefined {
  const named = [valueAt(manifestOf(project, neighbours), ['agents']) ?? []].flat();
  return named.find((entry) => typeof entry !== 'string' || !/^\.\/.*\.md$/.test(entry));
}
