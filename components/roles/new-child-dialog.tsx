import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { quote } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession } from '@/lib/session/context';
import { nameFault } from '@/lib/session/role-actions';
import { createChild } from '@/lib/session/reference-actions';
import { NameDialog } from '../ui/name-dialog';

interface NewChildDialogProps {
  parent: RoleSummary;
  onClose: () => void;
}

export function NewChildDialog({ parent, onClose }: NewChildDialogProps): ReactNode {
  const session = useSession();
  const check = (name: string): string | undefined =>
    kindById(parent.kind)?.hasLineage
      ? nameFault(session, 'ossa', name)
      : `Only an agent or an OSSA role can be extended, and ${quote(parent.name)} is neither.`;
  return (
    <NameDialog
      title={`New child of ${parent.name}`}
      description="It inherits the parent’s prompt and limits, and can narrow them."
      action="Create"
      check={check}
      onSubmit={(name) => createChild(session, parent, name)}
      onClose={onClose}
    />
  );
}
