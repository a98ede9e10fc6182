import { baseName, folderOf, joinPath } from '../../document/file-path';
import { groupBy } from '../../document/grouping';
import { remember } from '../../document/remember';
import type { Source } from '../../document/source';
import {
  listAt,
  textAt,
  valueAt,
  type Path,
  type Value,
  type ValueMap,
} from '../../document/value';
import type { Draft } from '../draft';
import { EASYGOING, type ClientFormat, type Context, type Neighbours } from '../format';
import { itemDefaults, itemDraft, type Checked, type Owner } from './item-defaults';
import type { Need } from './need';

/** Where one client's plugins say what they hold. Paths are from a plugin's or a marketplace's top. */
export interface PluginLayout {
  manifests: readonly string[];
  marketplaces?: readonly string[];
}

export interface Plugin {
  project: string;
  name: string;
  manifest: Value;
}

/** The folder of a marketplace's entry, if it lies in the same repository. */
function folderOfEntry(
  root: string,
  marketplace: Value | undefined,
  entry: Value,
): string | undefined {
  const source = textAt(entry, ['source']) ?? textAt(entry, ['source', 'path']);
  const isLocal = (textAt(entry, ['source', 'source']) ?? 'local') === 'local';
  if (source === undefined || !isLocal || source.includes(':')) return undefined;
  const usual = source.startsWith('.')
    ? undefined
    : textAt(marketplace, ['metadata', 'pluginRoot']);
  const folder = joinPath(root, `${usual ?? '.'}/${source}`);
  return folder && `${folder}/`;
}

/** The places of skills, commands and agents that a manifest or a marketplace's entries list. */
export function listedPlaces(
  fields: Value | undefined,
  { claim }: Context,
): { path: Path; target: string }[] {
  const root = claim?.project ?? '';
  const entries = listAt(fields, ['plugins']).map((entry, index) => ({
    base: ['plugins', index],
    folder: folderOfEntry(root, fields, entry),
  }));
  return [{ base: [], folder: root }, ...entries].flatMap(({ base, folder }) =>
    ['skills', 'commands', 'agents'].flatMap((key) => {
      const list = [...base, key];
      const paths = [list, ...listAt(fields, list).map((_, index) => [...list, index])];
      return paths.flatMap((path) => {
        const written = valueAt(fields, path);
        const isLocal = folder !== undefined && typeof written === 'string';
        return isLocal ? { path, target: joinPath(folder, written) } : [];
      });
    }),
  );
}

const entriesByFolder = new WeakMap<Source, Map<string, Value[]>>();

function entriesFor(folder: string, root: string, marketplace: Source): Value[] {
  const { fields } = marketplace;
  const index =
    entriesByFolder.get(marketplace) ??
    groupBy(listAt(fields, ['plugins']), (entry) => folderOfEntry(root, fields, entry));
  entriesByFolder.set(marketplace, index);
  return index.get(folder) ?? [];
}

/** Finds plugins by folder. Every Markdown file of a repository asks about each folder above it. */
class PluginIndex {
  /** What a folder says of itself: in its own manifest, or else in a marketplace above it. */
  readonly at = remember((project: string): Plugin[] => {
    const pluginOf = (manifest: Value): Plugin => ({
      project,
      name: textAt(manifest, ['name']) ?? baseName(project.slice(0, -1)),
      manifest,
    });
    for (const name of this.layout.manifests) {
      const own = this.neighbours.source(project + name);
      if (own) return [pluginOf(own.fields)];
    }
    const listings = this.marketplacesAbove(project).map(([root, source]) =>
      entriesFor(project, root, source),
    );
    return listings.find(({ length }) => length > 0)?.map(pluginOf) ?? [];
  });

  /** The plugins of a folder and of each above it that has any, the nearest first. */
  readonly above = upwards((folder) => (this.at(folder).length > 0 ? [this.at(folder)] : []));

  private readonly marketplacesAbove = upwards((root) =>
    (this.layout.marketplaces ?? []).flatMap((name): [string, Source][] => {
      const source = this.neighbours.source(root + name);
      return source ? [[root, source]] : [];
    }),
  );

  constructor(
    private readonly layout: PluginLayout,
    private readonly neighbours: Neighbours,
  ) {}
}

/** What `find` gives for a folder and for each above it. It is asked once for each. */
function upwards<Found>(find: (folder: string) => Found[]): (folder: string) => Found[] {
  const all: (folder: string) => Found[] = remember((folder: string) => [
    ...find(folder),
    ...(folder === '' ? [] : all(folderOf(folder.slice(0, -1)))),
  ]);
  return all;
}

const indexes = new WeakMap<Neighbours, Map<PluginLayout, PluginIndex>>();

function indexOf(layout: PluginLayout, own: Neighbours, question: string): PluginIndex {
  const neighbours = own.sharedFor?.(`${layout.manifests[0]} ${question}`) ?? own;
  const byLayout = indexes.get(neighbours) ?? new Map<PluginLayout, PluginIndex>();
  const index = byLayout.get(layout) ?? new PluginIndex(layout, neighbours);
  indexes.set(neighbours, byLayout.set(layout, index));
  return index;
}

export function pluginsAt(layout: PluginLayout, project: string, neighbours: Neighbours): Plugin[] {
  return indexOf(layout, neighbours, `at ${project}`).at(project);
}

function pluginsAbove(layout: PluginLayout, folder: string, neighbours: Neighbours): Plugin[][] {
  return indexOf(layout, neighbours, `above ${folder}`).above(folder);
}

/** One kind of a plugin's files. */
interface Component {
  /** The manifest's key that names their places, and the place that needs no naming. */
  key: string;
  usual: string;
  /** Places that the manifest names add to the usual one, rather than replace it. */
  adds?: boolean;
  /** The end of such a file's path. What is before it is the item's `inner`. */
  ending: RegExp;
}

export const SKILLS: Component = {
  key: 'skills',
  usual: 'skills',
  adds: true,
  ending: /(^|\/)SKILL\.md$/,
};

export function claimInPlugin(layout: PluginLayout, component: Component): ClientFormat['claim'] {
  const { key, usual, adds, ending } = component;
  return (path, neighbours) => {
    if (!ending.test(path)) return undefined;
    for (const plugins of pluginsAbove(layout, folderOf(path), neighbours)) {
      // Plugins that share a folder have only what each names.
      const addsUsual = adds && plugins.length === 1;
      for (const { project, name, manifest } of plugins) {
        const named = [valueAt(manifest, [key]) ?? usual, addsUsual ? usual : []].flat();
        const place = named
          .flatMap((entry) => (typeof entry === 'string' ? joinPath(project, entry) : []))
          .find((own) => path === own || own === '' || path.startsWith(`${own}/`));
        if (place === undefined) continue;
        const inner = (path === place ? baseName(path) : path.slice(place.length)).replace(
          /^\//,
          '',
        );
        return { project, plugin: name, inner: inner.replace(ending, '') };
      }
    }
    return undefined;
  };
}

function claimNamed(names: readonly string[]): ClientFormat['claim'] {
  return (path) => {
    const name = names.find((own) => path === own || path.endsWith(`/${own}`));
    return name === undefined ? undefined : { project: path.slice(0, -name.length) };
  };
}

/** A plugin's manifest, which may hold its hooks and servers itself. */
export function claimManifest(layout: PluginLayout): ClientFormat['claim'] {
  const claimFile = claimNamed(layout.manifests);
  return (path, neighbours) => {
    const claim = claimFile(path, neighbours);
    return (
      claim && { ...claim, plugin: pluginsAt(layout, claim.project, neighbours)[0]?.name ?? '' }
    );
  };
}

function readPlugin(fields: ValueMap, { claim, source }: Context): Draft {
  const folder = baseName(claim?.project.slice(0, -1) ?? '');
  return itemDraft(textAt(fields, ['name']) ?? (folder || source.path), fields);
}

export function pluginFormat(owner: Owner, checked: Checked, layout: PluginLayout): ClientFormat {
  return {
    ...itemDefaults(owner, 'plugin'),
    ...checked,
    claim: claimManifest(layout),
    read: readPlugin,
    strictness: () => ({ ...EASYGOING, rejects: 'missing-fields' }),
    starter: (name) => ({
      path: `plugins/${name}/${layout.manifests[0] ?? ''}`,
      fields: { name, description: 'Say here what this plugin is for.', version: '0.1.0' },
    }),
  };
}

export function marketplaceFormat(
  owner: Owner,
  checked: Checked,
  layout: PluginLayout,
): ClientFormat {
  return {
    ...itemDefaults(owner, 'plugin'),
    ...checked,
    id: `${owner.id}/marketplace`,
    noun: 'marketplace',
    claim: claimNamed(layout.marketplaces ?? []),
    read: readPlugin,
    needs: (fields, { claim }) =>
      listAt(fields, ['plugins']).flatMap((entry, index): Need[] => {
        const target = folderOfEntry(claim?.project ?? '', fields, entry);
        const path = ['plugins', index, 'source'];
        return target === undefined ? [] : [{ type: 'uses', wants: 'plugin', target, path }];
      }),
  };
}
