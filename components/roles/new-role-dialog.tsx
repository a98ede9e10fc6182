import { useState, type ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import type { KindId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import { useSession } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import { createRole } from '@/lib/store/role-actions';
import { NameDialog } from '../ui/name-dialog';
import { LabelledSegmented } from '../ui/segmented';

const CHOICES = Object.values(KINDS).map(({ id, label }) => [id, label] as const);

export function NewRoleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [kindId, setKindId] = useState<KindId>('ossa');
  const kind = KINDS[kindId];

  const check = (name: string): string | undefined => {
    if (session.state.roles.some((role) => role.name === name))
      return `There already is a role ${quote(name)}.`;
    const valid = kind.validate(kind.starter(name, new Date())).length === 0;
    return valid
      ? undefined
      : 'Use lowercase letters, digits and hyphens, such as `code-reviewer`.';
  };
  const create = (name: string): void => {
    createRole(session, kindId, name);
    usePreferences.setState({ phonePane: 'form' });
  };
  return (
    <NameDialog
      title="New role"
      description="It starts empty. Give it a parent to inherit rules and tool limits."
      action="Create"
      check={check}
      onSubmit={create}
      onClose={onClose}
    >
      <LabelledSegmented
        label="Format"
        value={kindId}
        choices={CHOICES}
        onChange={setKindId}
        hint={kind.schema.description}
      />
    </NameDialog>
  );
}
