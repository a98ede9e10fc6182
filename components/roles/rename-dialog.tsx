import type { ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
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
  return (
    <NameDialog
      title="Rename role"
      description="Its file, and every parent, dependency, handoff and delegation that names it, change with it."
      action="Rename"
      initial={role.name}
      check={(name) =>
        name === role.name ? undefined : nameFault(session, role.kind ?? 'ossa', name)
      }
      onSubmit={(name) => name !== role.name && attempt(() => renameRole(session, role.id, name))}
      onClose={onClose}
    />
  );
}
