import type { ReactNode } from 'react';
import type { ExportedFile } from '@/lib/core/export/export-manifests';
import { CopyButton } from './copy-button';

const LONGEST_PREVIEW = 100_000;

/** A file's path and contents. `withheld` says why it cannot be copied yet. */
export function FileText({ file, withheld }: { file: ExportedFile; withheld?: string }): ReactNode {
  return (
    <section aria-label={file.path} className="flex min-h-0 min-w-0 flex-auto flex-col">
      <div className="flex h-8 shrink-0 items-center gap-2 border-b pr-1 pl-3">
        <span className="mr-auto truncate font-mono text-xs font-medium">{file.path}</span>
        <CopyButton
          small
          variant="ghost"
          text={file.text}
          disabled={withheld !== undefined}
          title={withheld}
        >
          Copy
        </CopyButton>
      </div>
      <pre
        tabIndex={0}
        className="min-h-0 flex-auto overflow-auto bg-canvas px-3 py-2 font-mono text-sm whitespace-pre-wrap wrap-anywhere"
      >
        {file.text.slice(0, LONGEST_PREVIEW)}
        {file.text.length > LONGEST_PREVIEW && '\n… The download has the rest.'}
      </pre>
    </section>
  );
}
