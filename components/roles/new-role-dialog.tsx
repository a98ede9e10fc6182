import { useState, type ReactNode } from 'react';
import { whyNameIsFixed } from '@/lib/core/formats/format';
import type { ManifestId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import { TEMPLATES } from '@/lib/core/kinds/ossa/templates';
import { useSession } from '@/lib/store/context';
import { createItem, itemNameFault, newItemPath, STARTER_FORMATS } from '@/lib/store/item-actions';
import { usePreferences } from '@/lib/store/preferences';
import { createRole, nameFault } from '@/lib/store/role-actions';
import { mainClient, openRole } from '@/lib/store/state';
import { ITEM_KIND_IDS, ITEM_KINDS } from '@/lib/drawing/item-kinds';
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
  const item = format?.item ?? 'agent';
  const kind = KINDS[kindId];
  const template = kind.hasLineage
    ? TEMPLATES.find((candidate) => candidate.label === label)
    : undefined;

  // The client stays, if it has such items.
  const chooseItem = (chosen: string): void => {
    const client = format?.client ?? mainClient(session.state.roles);
    const formats = STARTER_FORMATS.filter((choice) => choice.item === chosen);
    setFormatId((formats.find((choice) => choice.client === client) ?? formats[0])?.id);
  };

  const check = (name: string): string | undefined =>
    format
      ? itemNameFault(session, format, name, openRole(session.state))
      : nameFault(session, kindId, name);
  const create = async (name: string): Promise<void> => {
    if (format) await createItem(session, format, name);
    else createRole(session, kindId, name, template);
    usePreferences.setState({ phonePane: 'form' });
  };

  return (
    <NameDialog
      title="New item"
      description="In a client’s own file. An agent can also be a manifest, which inherits from a parent."
      isNameless={whyNameIsFixed(format) !== undefined}
      action="Create"
      check={check}
      onSubmit={(name) => attempt(() => create(name))}
      onClose={onClose}
    >
      <label className={LABEL}>
        Item
        <select
          value={item}
          onChange={(event) => chooseItem(event.target.value)}
          className="control text-base font-normal"
        >
          {ITEM_KIND_IDS.filter((id) => id !== 'file').map((id) => (
            <option key={id} value={id}>
              {ITEM_KINDS[id].one}
            </option>
          ))}
        </select>
      </label>
      <label className={LABEL}>
        Format
        <select
          value={format?.id ?? ''}
          onChange={(event) => setFormatId(event.target.value)}
          className="control text-base font-normal"
        >
          {item === 'agent' && <option value="">Manifest</option>}
          {STARTER_FORMATS.filter((choice) => choice.item === item).map((choice) => (
            <option key={choice.id} value={choice.id}>
              {choice.fileName ?? `${choice.label} ${choice.noun}`}
            </option>
          ))}
        </select>
      </label>
      {format ? (
        <p className="text-sm text-muted">
          <Message text={`It is written to \`${newItemPath(session, format, 'NAME')}\`.`} />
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
