import { useCallback } from 'react';
import { readExtra } from '@/lib/backends/browser/extras';
import { safeName } from '@/lib/core/document/file-path';
import { useSession } from '@/lib/session/context';
import { saveFile } from './save-file';
import { attempt, notify } from './toasts';
import { useAnswer } from './use-answer';

/** For a copy of a repository: the action that saves what has changed in it, for `git apply`. */
export function usePatch(): (() => void) | undefined {
  const session = useSession();
  const { result: original } = useAnswer(
    useCallback(async () => readExtra('originals', session.workspaceId ?? ''), [session]),
  );
  if (!original) return undefined;
  return () =>
    attempt(async () => {
      const { patchBetween } = await import('@/lib/core/export/patch');
      const { files, name } = session.state;
      const patch = patchBetween(new Map(original), files);
      if (patch === '') return notify('Nothing has changed since this copy was made.');
      const bytes = new TextEncoder().encode(patch);
      saveFile({ fileName: `${safeName(name)}.patch`, mediaType: 'text/x-diff', bytes });
    });
}
