import type { ReactNode } from 'react';
import { formatById, kindById } from '@/lib/core/clients/formats';
import type { RoleSummary } from '@/lib/core/language/summary';
import { agentNameFault } from '@/lib/store/agent-actions';
import { useSession } from '@/lib/store/context';
import { renameRole } from '@/lib/store/file-actions';
import { nameFault } from '@/lib/store/role-actions';
import { NameDialog } from '../ui/name-dialog';
import { attempt } from '../ui/toasts';

export function RenameDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const format = formatById(role.kind);
  const faultOf = (name: string): string | undefined =>
    format
      ? agentNameFault(session, format, name, role)
      : nameFault(session, kindById(role.kind)?.model ?? 'ossa', name);
  return (
    <NameDialog
      title="Rename role"
      description="Its file, and every parent, dependency, handoff and delegation that names it, change with it."
      action="Rename"
      initial={role.ownName}
      check={(name) => (name === role.ownName ? undefined : faultOf(name))}
      onSubmit={(name) =>
        name !== role.ownName && attempt(() => renameRole(session, role.id, name))
      }
      onClose={onClose}
    />
  );
}
