import { useState, type ReactNode } from 'react';
import type { KindId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import { TEMPLATES } from '@/lib/core/kinds/ossa/templates';
import { useSession } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import { createRole, nameFault } from '@/lib/store/role-actions';
import { NameDialog } from '../ui/name-dialog';
import { LabelledSegmented } from '../ui/segmented';

const CHOICES = Object.values(KINDS).map(({ id, label }) => [id, label] as const);

export function NewRoleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [kindId, setKindId] = useState<KindId>('ossa');
  const kind = KINDS[kindId];

  const [label, setLabel] = useState('');
  const template =
    kindId === 'ossa' ? TEMPLATES.find((candidate) => candidate.label === label) : undefined;

  const create = (name: string): void => {
    createRole(session, kindId, name, template);
    usePreferences.setState({ phonePane: 'form' });
  };
  return (
    <NameDialog
      title="New role"
      description="Start empty or from a template. Give it a parent to inherit rules and tool limits."
      action="Create"
      check={(name) => nameFault(session, kindId, name)}
      onSubmit={create}
      onClose={onClose}
    >
      <LabelledSegmented
        label="Kind"
        value={kindId}
        choices={CHOICES}
        onChange={setKindId}
        hint={kind.schema.description}
      />
      {kindId === 'ossa' && (
        <label className="flex flex-col gap-1 text-sm font-medium">
          Template
          <select
            value={label}
            onChange={(event) => setLabel(event.target.value)}
            className="control text-base font-normal"
          >
            <option value="">Empty</option>
            {TEMPLATES.map((choice) => (
              <option key={choice.label} value={choice.label}>
                {choice.label}: {choice.description.toLowerCase()}
              </option>
            ))}
          </select>
        </label>
      )}
    </NameDialog>
  );
}
