import { useEffect, useState } from 'react';
import type { RequestOf } from '@/lib/backends/folder/protocol';
import { errorMessage } from '@/lib/core/document/wording';
import type { Verification } from '@/lib/core/try/verification';
import { useWorkspace } from '@/lib/session/context';
import { runInClient } from '@/lib/session/folder-actions';
import { useFolder } from '@/lib/session/folder-context';
import type { Folder } from '@/lib/session/folder-page';

interface Run {
  /** Absent outside a served folder, which alone may start a program. */
  start?: () => void;
  cancel: () => void;
  isRunning: boolean;
  result?: Verification;
  error?: string;
}

interface Started extends Pick<Run, 'result' | 'error'> {
  key: string;
  files: unknown;
  controller: AbortController;
}

/** A run of one agent in a real client. It counts only while the agent and the files stay the same. */
export function useRun(request: RequestOf<'run'> | undefined): Run {
  const folder = useFolder();
  const files = useWorkspace((state) => state.files);
  const [started, setStarted] = useState<Started>();
  const key = JSON.stringify(request ?? {});
  const current = started?.key === key && started.files === files ? started : undefined;
  const controller = current?.controller;
  useEffect(() => () => controller?.abort(), [controller]);

  const start = (served: Folder, asked: RequestOf<'run'>): void => {
    const own: Started = { key, files, controller: new AbortController() };
    const { signal } = own.controller;
    const settle = (outcome: Pick<Run, 'result' | 'error'>): void =>
      setStarted((latest) => {
        if (latest !== own) return latest;
        return signal.aborted ? undefined : { ...own, ...outcome };
      });
    setStarted(own);
    runInClient(served, asked, signal).then(
      (result) => settle({ result }),
      (error: unknown) => settle({ error: errorMessage(error) }),
    );
  };
  return {
    start: folder?.isServed && request ? () => start(folder, request) : undefined,
    cancel: () => setStarted(undefined),
    isRunning: current !== undefined && !current.result && current.error === undefined,
    result: current?.result,
    error: current?.error,
  };
}
