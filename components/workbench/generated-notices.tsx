import { deepEqual } from 'fast-equals';
import { useState, type ReactNode } from 'react';
import { count, quote } from '@/lib/core/document/wording';
import type { GeneratedUpdates, StaleFile } from '@/lib/core/export/generated-updates';
import { useSession, useWorkspace } from '@/lib/session/context';
import { regenerateFiles } from '@/lib/session/generated-files';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { attempt, notifyStep } from '../ui/toasts';

function FileLines({ files }: { files: readonly StaleFile[] }): ReactNode {
  return (
    <div tabIndex={0} className="max-h-24 overflow-auto">
      {files.map(({ id, file, widenings }) => (
        <p key={id}>
          <Message text={`${quote(file)}: ${widenings.join(' ')}`} />
        </p>
      ))}
    </div>
  );
}

function OutdatedNotice({ stale, changes }: GeneratedUpdates): ReactNode {
  const session = useSession();
  if (stale.length + changes.length === 0) return null;

  const update = async (): Promise<void> => {
    const step = await regenerateFiles(
      session,
      stale.map(({ id }) => id),
    );
    if (step) notifyStep(session, step, 'The generated files are up to date.');
  };
  const action = (
    <Button small onClick={() => attempt(update)}>
      {stale.length > 0 ? 'Allow and update' : 'Update them'}
    </Button>
  );
  if (stale.length === 0)
    return (
      <Notice banner severity="info" actions={action}>
        Some files are behind the manifests (role files) that they are generated from.
      </Notice>
    );

  return (
    <Notice banner severity="warning" actions={action}>
      <p className="font-semibold">
        {count(stale.length, 'generated file')} would gain access, and{' '}
        {stale.length === 1 ? 'is' : 'are'} not updated yet.
      </p>
      <FileLines files={stale} />
    </Notice>
  );
}

function UnenforcedNotice({ unenforced }: Pick<GeneratedUpdates, 'unenforced'>): ReactNode {
  const [dismissed, setDismissed] = useState<StaleFile[]>([]);
  const files = unenforced.filter((file) => !dismissed.some((other) => deepEqual(file, other)));
  if (files.length === 0) return null;
  return (
    <Notice
      banner
      severity="warning"
      actions={
        <Button small onClick={() => setDismissed(unenforced)}>
          Dismiss
        </Button>
      }
    >
      <p className="font-semibold">
        The client cannot hold {count(files.length, 'agent')} to the manifest’s limits.
      </p>
      <FileLines files={files} />
    </Notice>
  );
}

/** Generated files that differ from their manifests, for either reason. */
export function GeneratedNotices(): ReactNode {
  const session = useSession();
  const outdated = useWorkspace((state) => state.outdated);
  // The open one has a notice of its own, above its form.
  const edited = useWorkspace(({ roles, openId }) =>
    roles.find(({ id, generated }) => generated?.isEdited && id !== openId),
  );
  return (
    <>
      {outdated && <OutdatedNotice {...outdated} />}
      <UnenforcedNotice unenforced={outdated?.unenforced ?? []} />
      {edited && (
        <Notice
          banner
          severity="warning"
          actions={
            <Button small onClick={() => session.open(edited.id)}>
              Review the edit
            </Button>
          }
        >
          <Message
            text={`${quote(edited.file)} was edited after it was generated, and no longer follows its manifest.`}
          />
        </Notice>
      )}
    </>
  );
}
