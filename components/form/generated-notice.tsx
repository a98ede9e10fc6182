import type { ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import { parseDocumentId } from '@/lib/core/language/document-id';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { regenerateFiles } from '@/lib/session/generated-files';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { attempt, notifyStep } from '../ui/toasts';

/** Says where a generated file comes from, and what can be done about an edit of it. */
export function GeneratedNotice({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const { source, isEdited } = role.generated ?? {};
  if (source === undefined) return null;

  const from = quote(parseDocumentId(source).file);
  const discard = async (): Promise<void> => {
    const step = await regenerateFiles(session, [role.id]);
    if (step) notifyStep(session, step, `Generated ${quote(role.file)} again.`);
  };
  const actions = (
    <>
      {isEdited && !readOnly && (
        <>
          <Button small onClick={() => openDialog('take-back', role.id)}>
            Take the edit back…
          </Button>
          <Button small onClick={() => attempt(discard)}>
            Discard it
          </Button>
        </>
      )}
      <Button small onClick={() => session.open(source)}>
        Open the source
      </Button>
    </>
  );
  const text = isEdited
    ? `This file was edited after it was generated from ${from}.`
    : `Generated from ${from}. Edit that, and this file follows.`;
  return (
    <Notice banner severity={isEdited ? 'warning' : 'info'} actions={actions}>
      <Message text={text} />
    </Notice>
  );
}
