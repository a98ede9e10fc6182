import clsx from 'clsx';
import { Folder } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { baseName, folderOf } from '@/lib/core/document/file-path';
import type { ExportedFile } from '@/lib/core/export/export-manifests';
import { FileText } from '../ui/file-text';
import { VirtualList } from '../ui/virtual-list';

/** Paths in the order of a tree, each folder before its files. A folder's path ends in a slash. */
function treeRows(files: readonly ExportedFile[]): string[] {
  const folders = [...new Set(files.map(({ path }) => folderOf(path)))].sort();
  const byFolder = new Map(
    folders.map((folder): [string, string[]] => [folder, folder ? [folder] : []]),
  );
  for (const { path } of files) byFolder.get(folderOf(path))?.push(path);
  return [...byFolder.values()].flat();
}

export function FileTree({
  files,
  withheld,
}: {
  files: readonly ExportedFile[];
  withheld?: string;
}): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const rows = useMemo(() => treeRows(files), [files]);
  const file = files.find(({ path }) => path === chosen) ?? files[0];
  return (
    <div className="flex h-80 min-w-0 shrink-0 overflow-hidden rounded-lg border max-sm:flex-col">
      {files.length > 1 && (
        <div className="flex shrink-0 flex-col py-1 max-sm:h-28 max-sm:border-b sm:w-60 sm:border-r">
          <VirtualList label="Files" items={rows} rowHeight={26} keyOf={(path) => path}>
            {(path) =>
              path.endsWith('/') ? (
                <p className="flex h-6.5 items-center gap-1.5 px-2 text-sm text-muted">
                  <Folder />
                  <span className="truncate">{path.slice(0, -1)}</span>
                </p>
              ) : (
                <button
                  type="button"
                  title={path}
                  aria-current={path === file?.path}
                  onClick={() => setChosen(path)}
                  className={clsx(
                    'block h-6.5 w-full truncate px-2 text-left text-sm',
                    folderOf(path) && 'pl-7',
                    path === file?.path ? 'bg-accent-soft' : 'hover:bg-hover',
                  )}
                >
                  {baseName(path)}
                </button>
              )
            }
          </VirtualList>
        </div>
      )}
      {file && <FileText file={file} withheld={withheld} />}
    </div>
  );
}
