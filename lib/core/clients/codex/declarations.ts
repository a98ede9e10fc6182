import type { Operation } from '../../document/edit/operation';
import { baseName, folderOf, joinPath } from '../../document/file-path';
import type { Source } from '../../document/source';
import { entriesAt, isMap, textAt } from '../../document/value';
import { foldersAbove } from '../../formats/folders';
import type { Context, NeighbourEdit, Neighbours, Rename } from '../../formats/format';

export interface Declaration {
  name: string;
  description?: string;
  /** The `config.toml` that it stands in. */
  config: string;
  /** The file that it names, from the workspace's root. */
  file?: string;
}

export const CONFIG = /^((?:.*\/)?)\.codex\/config\.toml$/;

/** The `[agents.NAME]` tables of a `config.toml`. Its other keys there are settings. */
export function declarationsIn({ path, fields }: Source): Declaration[] {
  return entriesAt(fields, ['agents'])
    .filter(([, table]) => isMap(table))
    .map(([name, table]) => {
      const file = textAt(table, ['config_file']);
      return {
        name,
        description: textAt(table, ['description']),
        config: path,
        file: file === undefined ? undefined : joinPath(folderOf(path), file),
      };
    });
}

/** The declaration that names a file, in the nearest `config.toml` above it that does. */
export function declarationOf(path: string, neighbours: Neighbours): Declaration | undefined {
  for (const project of foldersAbove(path)) {
    const config = neighbours.source(`${project}.codex/config.toml`);
    const found = config && declarationsIn(config).find(({ file }) => file === path);
    if (found) return found;
  }
  return undefined;
}

export function followDeclaration({ from, to, path }: Rename, context: Context): NeighbourEdit[] {
  const { source, neighbours } = context;
  const declared = declarationOf(source.path, neighbours);
  if (!declared) return [];

  const table = ['agents', declared.name];
  const file = textAt(neighbours.source(declared.config)?.fields, [...table, 'config_file']) ?? '';
  const operations: Operation[] = [
    { type: 'set', path: [...table, 'config_file'], value: folderOf(file) + baseName(path) },
  ];
  if (declared.name === from) operations.push({ type: 'rename', path: table, key: to });
  return [{ path: declared.config, operations }];
}
