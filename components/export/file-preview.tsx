import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { ExportedFile } from '@/lib/core/export/export-manifests';
import { CopyButton } from '../ui/copy-button';
import { VirtualList } from '../ui/virtual-list';

const LONGEST_PREVIEW = 100_000;

export function FilePreview({ files }: { files: readonly ExportedFile[] }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const file = files.find(({ path }) => path === chosen) ?? files[0];
  return (
    <div className="flex h-80 min-w-0 shrink-0 overflow-hidden rounded-lg border max-sm:flex-col">
      {files.length > 1 && (
        <div className="flex shrink-0 flex-col py-1 max-sm:h-24 max-sm:border-b sm:w-52 sm:border-r">
          <VirtualList label="Files" items={files} rowHeight={26} keyOf={({ path }) => path}>
            {({ path }) => (
              <button
                type="button"
                title={path}
                aria-current={path === file?.path}
                onClick={() => setChosen(path)}
                className={clsx(
                  'block h-6.5 w-full truncate px-2 text-left text-sm',
                  path === file?.path ? 'bg-accent-soft' : 'hover:bg-hover',
                )}
              >
                {path}
              </button>
            )}
          </VirtualList>
        </div>
      )}
      {file && (
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">
          <div className="flex h-8 shrink-0 items-center gap-2 border-b pr-1 pl-3">
            <span className="mr-auto truncate font-mono text-xs">{file.path}</span>
            <CopyButton small variant="ghost" text={file.text}>
              Copy
            </CopyButton>
          </div>
          <pre
            tabIndex={0}
            className="min-h-0 flex-1 overflow-auto bg-canvas px-3 py-2 font-mono text-sm"
          >
            {file.text.slice(0, LONGEST_PREVIEW)}
            {file.text.length > LONGEST_PREVIEW && '\n… The download has the rest.'}
          </pre>
        </div>
      )}
    </div>
  );
}
