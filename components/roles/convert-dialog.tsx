import { useCallback, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { widenings } from '@/lib/core/export/report';
import { KINDS } from '@/lib/core/kinds/kinds';
import { documentId } from '@/lib/core/language/document-id';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { FileText } from '../ui/file-text';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { ReportRows } from '../ui/report-rows';
import { useAnswer } from '../ui/use-answer';

/** Makes a sprite of a role or a role of a sprite, with the report on every field first. */
export function ConvertDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const analysed = useWorkspace((state) => state.analysed);
  const ask = useCallback(
    async () => analysed && session.ask((engine) => engine.convertSprite(role.id)),
    [session, analysed, role.id],
  );
  const { result, error, pending } = useAnswer(ask);
  const noun = KINDS[kindById(role.kind)?.copiesTo ?? 'sprite'].noun;
  const widens = widenings(result?.report ?? []).length > 0;
  const add = (): void => {
    if (!result) return;
    const { path, text } = result;
    session.change({
      label: `new ${noun} from ${role.name}`,
      files: [[path, text]],
      open: documentId(path, 0),
    });
    onClose();
  };
  const footer = (
    <Button variant="primary" disabled={!result || pending} onClick={add}>
      {widens ? 'Add it, without the tool limits' : `Add the ${noun}`}
    </Button>
  );
  return (
    <Dialog
      wide
      title={`Make a ${noun} from ${role.name}`}
      description="It is added beside the original, which stays as it is."
      onClose={onClose}
      footer={footer}
    >
      {[...(result?.notes ?? []), ...(error ? [error] : [])].map((note) => (
        <Notice key={note} severity={error ? 'error' : 'info'}>
          <Message text={note} />
        </Notice>
      ))}
      {result && (
        <div className="flex shrink-0 overflow-hidden rounded-lg border max-md:flex-col md:h-100">
          <div tabIndex={0} className="shrink-0 overflow-auto md:w-2/5 md:border-r">
            <ReportRows rows={result.report} />
          </div>
          <FileText file={result} />
        </div>
      )}
    </Dialog>
  );
}
