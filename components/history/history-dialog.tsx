import { History } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { Snapshot } from '@/lib/backends/browser/snapshots';
import { useSession, useWorkspace } from '@/lib/session/context';
import { differingPaths, restoreFiles } from '@/lib/session/file-actions';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState, Notice } from '../ui/notice';
import { TextDiff } from '../ui/text-diff';
import { timeText } from '../ui/time-text';
import { notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const files = useWorkspace((state) => state.files);
  const [picked, setPicked] = useState<Snapshot>();
  const [pickedPath, setPickedPath] = useState<string>();
  const list = useAnswer(useCallback(async () => session.snapshots?.list() ?? [], [session]));
  const snapshot = picked ?? list.result?.[0];
  const {
    result: earlier,
    error,
    pending,
  } = useAnswer(
    useCallback(async () => snapshot && session.snapshots?.read(snapshot), [session, snapshot]),
  );

  const paths =
    earlier && !pending
      ? differingPaths(files, earlier).sort(
          (a, b) => Number(earlier.has(b)) - Number(earlier.has(a)),
        )
      : [];
  const path = paths.find((candidate) => candidate === pickedPath) ?? paths[0];
  const restore = (chosen: string[]): void => {
    const step = earlier && restoreFiles(session, earlier, chosen);
    if (step) notifyStep(session, step, `Restored ${count(chosen.length, 'file')}.`);
    onClose();
  };
  const footer = (
    <>
      <Button disabled={path === undefined} onClick={() => restore([path ?? ''])}>
        {path === undefined || earlier?.has(path)
          ? 'Restore this file'
          : 'Delete this file, which did not exist then'}
      </Button>
      <Button variant="primary" disabled={path === undefined} onClick={() => restore(paths)}>
        Restore all
      </Button>
    </>
  );

  return (
    <Dialog
      wide
      title="History"
      description="A snapshot is taken before each change to several files or to most of one, and every few minutes while you edit. Restoring takes one too."
      onClose={onClose}
      footer={snapshot && footer}
    >
      {(list.error ?? error) && <Notice severity="error">{list.error ?? error}</Notice>}
      {list.result?.length === 0 && (
        <EmptyState icon={History} title="No snapshot yet">
          The first is taken with your first edit.
        </EmptyState>
      )}
      {snapshot && (
        <div className="flex gap-4 max-md:flex-col md:h-112">
          <div className="shrink-0 overflow-auto rounded-lg border max-md:max-h-40 md:w-64">
            {list.result?.map((item) => (
              <button
                key={`${item.time} ${item.label}`}
                type="button"
                aria-pressed={item === snapshot}
                onClick={() => setPicked(item)}
                className="block w-full border-b px-3 py-1.5 text-left hover:bg-hover aria-pressed:bg-accent-soft"
              >
                <span className="block font-medium wrap-anywhere">{item.label}</span>
                <span className="text-sm text-muted">{timeText(item.time)}</span>
              </button>
            ))}
          </div>
          <div className="flex min-w-0 flex-1 flex-col gap-2">
            <p className="text-sm text-muted">
              {pending
                ? 'Reading…'
                : paths.length > 0
                  ? `Restoring would change ${count(paths.length, 'file')}:`
                  : 'The workspace is as it was then.'}
            </p>
            {path !== undefined && (
              <>
                <select
                  aria-label="File"
                  value={path}
                  onChange={(event) => setPickedPath(event.target.value)}
                  className="control shrink-0 font-mono text-sm"
                >
                  {paths.map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
                <TextDiff
                  before={files.get(path) ?? ''}
                  after={earlier?.get(path) ?? ''}
                  className="flex-1 rounded-lg border max-md:max-h-64"
                />
              </>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
