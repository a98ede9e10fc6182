import { useState, type ReactNode } from 'react';
import type { ManifestId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import { TEMPLATES } from '@/lib/core/kinds/ossa/templates';
import {
  agentNameFault,
  createAgent,
  newAgentPath,
  STARTER_FORMATS,
} from '@/lib/store/agent-actions';
import { useSession } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import { createRole, nameFault } from '@/lib/store/role-actions';
import { openRole } from '@/lib/store/state';
import { Message } from '../ui/message';
import { NameDialog } from '../ui/name-dialog';
import { LabelledSegmented } from '../ui/segmented';
import { attempt } from '../ui/toasts';

const CHOICES = Object.values(KINDS).map(({ id, label }) => [id, label] as const);
const LABEL = 'flex flex-col gap-1 text-sm font-medium';

export function NewRoleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [formatId, setFormatId] = useState(() => openRole(session.state)?.kind);
  const [kindId, setKindId] = useState<ManifestId>('ossa');
  const [label, setLabel] = useState('');
  const format = STARTER_FORMATS.find(({ id }) => id === formatId);
  const kind = KINDS[kindId];
  const template = kind.hasLineage
    ? TEMPLATES.find((candidate) => candidate.label === label)
    : undefined;

  const check = (name: string): string | undefined =>
    format
      ? agentNameFault(session, format, name, openRole(session.state))
      : nameFault(session, kindId, name);
  const create = (name: string): void => {
    if (format) createAgent(session, format, name);
    else createRole(session, kindId, name, template);
    usePreferences.setState({ phonePane: 'form' });
  };

  return (
    <NameDialog
      title="New role"
      description="An agent in a client’s own file, or a manifest, which can inherit from a parent."
      action="Create"
      check={check}
      onSubmit={(name) => attempt(() => create(name))}
      onClose={onClose}
    >
      <label className={LABEL}>
        Format
        <select
          value={format?.id ?? ''}
          onChange={(event) => setFormatId(event.target.value)}
          className="control text-base font-normal"
        >
          <option value="">Manifest</option>
          {STARTER_FORMATS.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {choice.label} {choice.noun}
            </option>
          ))}
        </select>
      </label>
      {format ? (
        <p className="text-sm text-muted">
          <Message text={`It is written to \`${newAgentPath(session, format, 'NAME')}\`.`} />
        </p>
      ) : (
        <LabelledSegmented
          label="Kind"
          value={kindId}
          choices={CHOICES}
          onChange={setKindId}
          hint={kind.schema.description}
        />
      )}
      {!format && kind.hasLineage && (
        <label className={LABEL}>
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
