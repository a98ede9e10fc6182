import { useCallback, type ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EditPreview } from '../ui/edit-preview';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';

/** Moves an edit of a generated file into the manifests that it comes from. */
export function TakeBackDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const files = useWorkspace((state) => state.files);
  const ask = useCallback(
    async () => ({ files, ...(await session.ask((engine) => engine.takeBack(role.id))) }),
    [session, files, role.id],
  );
  const { result, error } = useAnswer(ask);

  const apply = (): void => {
    const step = session.change({ label: `take back ${role.name}`, files: result?.changes ?? [] });
    if (step) notifyStep(session, step, `The edit of ${quote(role.file)} is in its source now.`);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={result?.files !== files} onClick={apply}>
        Change the source
      </Button>
    </>
  );

  return (
    <Dialog
      wide
      title="Take the edit back into its source"
      description={`${role.file} stays as it is, and the manifests come to say the same.`}
      onClose={onClose}
      footer={footer}
    >
      {error && (
        <Notice severity="error">
          <Message text={error} />
        </Notice>
      )}
      {result && <EditPreview {...result} />}
    </Dialog>
  );
}
