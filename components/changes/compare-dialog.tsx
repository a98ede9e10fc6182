import clsx from 'clsx';
import { FileUp, FolderUp, GitCommitHorizontal } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { errorMessage } from '@/lib/core/document/wording';
import { compareWithLink } from '@/lib/session/compare-with-link';
import { compareWithFiles, compareWithSnapshot } from '@/lib/session/comparison';
import { useSession } from '@/lib/session/context';
import { useFolder } from '@/lib/session/folder-context';
import { compareWithHead } from '@/lib/session/folder-actions';
import { useHasServer } from '@/lib/session/host';
import { ImportJob } from '@/lib/session/import-job';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { timeText } from '../ui/time-text';
import { useAnswer } from '../ui/use-answer';
import { useFilePickers } from '../ui/use-file-pickers';
import { usePageIntake, type Offer } from '../ui/use-page-intake';

type Start = (work: () => Promise<void>) => void;

function SnapshotChoices({ start }: { start: Start }): ReactNode {
  const session = useSession();
  const { result: snapshots } = useAnswer(
    useCallback(async () => session.snapshots?.list() ?? [], [session]),
  );
  if (!snapshots?.length)
    return (
      <p className="text-sm text-muted">There is none yet. One is taken when you first edit.</p>
    );
  return (
    <div className="max-h-44 shrink-0 divide-y overflow-auto rounded-lg border">
      {snapshots.map((snapshot) => (
        <button
          key={`${snapshot.time} ${snapshot.label}`}
          type="button"
          onClick={() => start(() => compareWithSnapshot(session, snapshot))}
          className="flex h-8 w-full items-center gap-3 px-3 text-left hover:bg-hover"
        >
          <span className="mr-auto truncate">{snapshot.label}</span>
          <span className="shrink-0 text-sm text-muted">{timeText(snapshot.time)}</span>
        </button>
      ))}
    </div>
  );
}

function LinkForm({ start }: { start: Start }): ReactNode {
  const session = useSession();
  const hasServer = useHasServer();
  const [link, setLink] = useState('');
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    start(() => compareWithLink(session, link, hasServer));
  };
  return (
    <form onSubmit={submit} className="flex gap-2">
      <input
        aria-label="Shared link"
        placeholder="Paste a link"
        value={link}
        onChange={(event) => setLink(event.target.value)}
        className="control font-mono text-sm"
      />
      <Button type="submit" disabled={link.trim() === ''}>
        Compare
      </Button>
    </form>
  );
}

function Source({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="text-sm font-medium">{title}</h3>
      {children}
    </div>
  );
}

export function CompareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const folder = useFolder();
  const [fault, setFault] = useState<string>();
  const [job, setJob] = useState<ImportJob>();
  useEffect(() => () => job?.cancel(), [job]);

  const start: Start = (work) => {
    setFault(undefined);
    work().then(onClose, (error: unknown) => {
      setFault(errorMessage(error));
      setJob(undefined);
    });
  };
  const offer: Offer = (files) => {
    const next = new ImportJob(session);
    setJob(next);
    start(async () => ((await next.read(files)) ? compareWithFiles(session, next) : undefined));
  };
  const { inputs, pickFiles, pickFolder } = useFilePickers(offer);
  const hovering = usePageIntake(offer);

  return (
    <Dialog
      title="Compare"
      description="See what a change does to each role. Nothing is edited until you say so."
      onClose={onClose}
    >
      {folder?.isServed && (
        <Source title="With git">
          <div className="flex items-center gap-2">
            <span className="mr-auto text-sm text-muted">What changed since the last commit</span>
            <Button icon={GitCommitHorizontal} onClick={() => start(() => compareWithHead(folder))}>
              Compare with HEAD
            </Button>
          </div>
        </Source>
      )}
      <Source title="With a shared link">
        <LinkForm start={start} />
      </Source>
      <Source title="With files of any agent format">
        <div
          className={clsx(
            'flex flex-wrap items-center gap-2 rounded-lg border border-dashed p-3',
            hovering ? 'border-accent bg-accent-soft' : 'border-line-strong',
          )}
        >
          <span role="status" className="mr-auto text-sm text-muted">
            {job ? 'Reading…' : 'Drop them here, or choose'}
          </span>
          <div className="flex gap-2">
            <Button icon={FileUp} onClick={pickFiles}>
              Files
            </Button>
            <Button icon={FolderUp} onClick={pickFolder}>
              A folder
            </Button>
          </div>
          {inputs}
        </div>
      </Source>
      {session.snapshots && (
        <Source title="With a snapshot">
          <SnapshotChoices start={start} />
        </Source>
      )}
      {fault && (
        <Notice severity="error">
          <Message text={fault} />
        </Notice>
      )}
    </Dialog>
  );
}
