import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { openRole } from '@/lib/store/state';

/** The text to read while Monaco, the largest part of the page, is on its way. */
function TextPreview(): ReactNode {
  const text = useWorkspace((state) => state.files.get(openRole(state)?.file ?? ''));
  return (
    <pre
      aria-busy
      className="h-full overflow-hidden py-2 pl-9.5 font-mono text-sm leading-5 text-muted"
    >
      {text?.slice(0, 4000)}
    </pre>
  );
}

// Asked for at once, so that it arrives while the workspace is read from storage.
if (typeof window !== 'undefined') void import('./text-editor');

const TextEditor = dynamic(() => import('./text-editor'), { ssr: false, loading: TextPreview });

export function LazyEditor(): ReactNode {
  return (
    <div className="min-h-0 flex-1">
      <TextEditor />
    </div>
  );
}
