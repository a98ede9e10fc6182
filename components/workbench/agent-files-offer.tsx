import { Upload } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count, joinWords, quote } from '@/lib/core/document/wording';
import { findAgentFiles } from '@/lib/store/folder/folder-actions';
import type { Folder } from '@/lib/store/folder/open-folder';
import { ImportJob, type OfferedFile } from '@/lib/store/import-job';
import { ImportDialog } from '../import/lazy-import-dialog';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { attempt, notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';

const MOST_NAMED = 2;

function describe(files: readonly OfferedFile[]): string {
  const named = files.slice(0, MOST_NAMED).map(({ path }) => quote(path));
  const rest = files.length > MOST_NAMED ? [`${files.length - MOST_NAMED} more`] : [];
  return `This folder has agent files of other tools: ${joinWords([...named, ...rest])}. Importing adds a manifest for each role, and changes no other file.`;
}

/** In a folder without manifests, offers to import the agent files that it has. */
export function AgentFilesOffer({ folder }: { folder: Folder }): ReactNode {
  const { session } = folder;
  const { result: files, error } = useAnswer(useCallback(() => findAgentFiles(folder), [folder]));
  const [job, setJob] = useState<ImportJob>();
  if (error) return <Message text={`The folder could not be searched for agents. ${error}`} />;
  if (!files?.length) return null;

  const start = async (): Promise<void> => {
    const next = new ImportJob(session);
    setJob(next);
    next.store.setState({ plan: await next.read(files) });
  };
  const finish = async (finished: ImportJob): Promise<void> => {
    const { roles, step } = await finished.apply();
    setJob(undefined);
    if (step) notifyStep(session, step, `Added ${count(roles, 'role')} to the folder.`);
  };
  const close = (): void => {
    job?.cancel();
    setJob(undefined);
  };
  return (
    <div className="mt-2 flex flex-col items-center gap-3 rounded-lg border bg-canvas p-4">
      <p>
        <Message text={describe(files)} />
      </p>
      <Button variant="primary" icon={Upload} onClick={() => attempt(start)}>
        Import {count(files.length, 'file')}
      </Button>
      {job && (
        <ImportDialog
          job={job}
          onApply={() => attempt(() => finish(job))}
          // Offered only for a clash with a role in the workspace, and this one is empty.
          onCompare={close}
          onClose={close}
        />
      )}
    </div>
  );
}
