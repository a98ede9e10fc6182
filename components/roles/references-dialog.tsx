import { useCallback, type ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession } from '@/lib/session/context';
import { Dialog } from '../ui/dialog';
import { ReferenceList } from '../ui/reference-list';
import { useAnswer } from '../ui/use-answer';

export function ReferencesDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const { result } = useAnswer(
    useCallback(() => session.ask((engine) => engine.references(role.id)), [session, role.id]),
  );
  return (
    <Dialog
      title={`References to ${role.name}`}
      description="The places where other items name it."
      onClose={onClose}
    >
      {result?.usedBy.length === 0 && <p className="text-muted">Nothing names it.</p>}
      <ReferenceList label="Used by" lines={result?.usedBy ?? []} onLeave={onClose} />
    </Dialog>
  );
}
