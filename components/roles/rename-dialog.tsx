import { useCallback, useState, type ReactNode } from 'react';
import { formatById, kindById } from '@/lib/core/clients/formats';
import { whyNameIsFixed } from '@/lib/core/formats/format';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession } from '@/lib/session/context';
import { renameRole } from '@/lib/session/file-actions';
import { itemNameFault } from '@/lib/session/item-actions';
import { nameFault } from '@/lib/session/role-actions';
import { NameDialog } from '../ui/name-dialog';
import { attempt } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { MentionChoices } from './mention-choices';

export function RenameDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const [chosen, setChosen] = useState<string[]>([]);
  const { result } = useAnswer(
    useCallback(() => session.ask((engine) => engine.references(role.id)), [session, role.id]),
  );
  const format = formatById(role.kind);
  const faultOf = (name: string): string | undefined =>
    format
      ? (whyNameIsFixed(format) ?? itemNameFault(session, format, name, role))
      : nameFault(session, kindById(role.kind)?.model ?? 'ossa', name);

  return (
    <NameDialog
      title={`Rename ${format?.noun ?? 'role'}`}
      description="Its file or folder, and every field that names it, change with it."
      action="Rename"
      initial={role.ownName}
      check={(name) => (name === role.ownName ? undefined : faultOf(name))}
      onSubmit={(name) =>
        name !== role.ownName && attempt(() => renameRole(session, role.id, name, chosen))
      }
      onClose={onClose}
    >
      <MentionChoices
        mentions={result?.usedBy.filter(({ key }) => key) ?? []}
        chosen={chosen}
        onChange={setChosen}
      />
    </NameDialog>
  );
}
