import { useState, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { whyNameIsFixed, type ItemKind } from '@/lib/core/formats/format';
import { KINDS } from '@/lib/core/kinds/kinds';
import { TEMPLATES } from '@/lib/core/kinds/ossa/templates';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import {
  createItem,
  itemNameFault,
  newItemPath,
  STARTER_FORMATS,
} from '@/lib/session/item-actions';
import { usePreferences } from '@/lib/session/preferences';
import { createChild } from '@/lib/session/reference-actions';
import { createRole, nameFault } from '@/lib/session/role-actions';
import { mainClient, openRole } from '@/lib/session/state';
import { ITEM_KIND_IDS, ITEM_KINDS } from '@/lib/drawing/item-kinds';
import { Message } from '../ui/message';
import { NameDialog } from '../ui/name-dialog';
import { Segmented } from '../ui/segmented';
import { attempt } from '../ui/toasts';
import { LabelledSelect, ManifestChoices, type ManifestChoice } from './manifest-choices';

const FIRST_KINDS: readonly ItemKind[] = ['agent', 'skill', 'command'];
const OTHER_KINDS = ITEM_KIND_IDS.filter((id) => id !== 'file' && !FIRST_KINDS.includes(id));
const WHAT = [
  ...FIRST_KINDS.map((id) => [id, ITEM_KINDS[id].one] as const),
  ['other', 'Other'] as const,
];

function canBeParent({ kind, generated, use }: RoleSummary): boolean {
  return !generated && use !== 'guidance' && kindById(kind)?.hasLineage === true;
}

export function NewRoleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const roles = useWorkspace((state) => state.roles);
  const [formatId, setFormatId] = useState(() => openRole(session.state)?.kind);
  const [manifest, setManifest] = useState<ManifestChoice>({ kindId: 'ossa', template: '' });
  const [parentId, setParentId] = useState('');
  const chosen = STARTER_FORMATS.find(({ id }) => id === formatId);
  const item = chosen?.item ?? 'agent';
  const mayInherit =
    item === 'agent' && (chosen !== undefined || KINDS[manifest.kindId].hasLineage);
  const parent = mayInherit ? roles.find(({ id }) => id === parentId) : undefined;
  // No client's own format has parents.
  const format = parent ? undefined : chosen;

  // The client stays, if it has such items.
  const chooseItem = (wanted: string): void => {
    const client = chosen?.client ?? mainClient(roles);
    const formats = STARTER_FORMATS.filter((choice) => choice.item === wanted);
    setFormatId((formats.find((choice) => choice.client === client) ?? formats[0])?.id);
  };
  const check = (name: string): string | undefined =>
    format
      ? itemNameFault(session, format, name, openRole(session.state))
      : nameFault(session, parent ? 'ossa' : manifest.kindId, name);
  const create = async (name: string): Promise<void> => {
    const { kindId, template } = manifest;
    const start = TEMPLATES.find(({ label }) => label === template && KINDS[kindId].hasLineage);
    if (format) await createItem(session, format, name);
    else if (parent) createChild(session, parent, name);
    else createRole(session, kindId, name, start);
    usePreferences.setState({ phonePane: 'form' });
  };

  const lead = (
    <>
      <Segmented
        label="What to make"
        value={FIRST_KINDS.includes(item) ? item : 'other'}
        choices={WHAT}
        onChange={(what) => chooseItem(what === 'other' ? 'instructions' : what)}
      />
      {OTHER_KINDS.includes(item) && (
        <LabelledSelect
          label="Item"
          value={item}
          onChange={({ target }) => chooseItem(target.value)}
        >
          {OTHER_KINDS.map((id) => (
            <option key={id} value={id}>
              {ITEM_KINDS[id].one}
            </option>
          ))}
        </LabelledSelect>
      )}
      <LabelledSelect
        label="For"
        value={format?.id ?? ''}
        disabled={parent !== undefined}
        onChange={({ target }) => setFormatId(target.value)}
      >
        {item === 'agent' && <option value="">Any client</option>}
        {STARTER_FORMATS.filter((choice) => choice.item === item).map(
          ({ id, fileName, label, noun }) => (
            <option key={id} value={id}>
              {fileName ?? `${label} ${noun}`}
            </option>
          ),
        )}
      </LabelledSelect>
    </>
  );
  const place = format
    ? `It is written to \`${newItemPath(session, format, 'NAME')}\`.`
    : 'It is written as a manifest: a YAML file that can have parents, and that Export turns into any client’s own file.';

  return (
    <NameDialog
      title="New item"
      description="An agent, a skill or a command, for the client that you choose."
      lead={lead}
      isNameless={whyNameIsFixed(format) !== undefined}
      action="Create"
      check={check}
      onSubmit={(name) => attempt(() => create(name))}
      onClose={onClose}
    >
      {mayInherit && (
        <LabelledSelect
          label="Parent"
          value={parentId}
          onChange={({ target }) => setParentId(target.value)}
        >
          <option value="">None</option>
          {roles.filter(canBeParent).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </LabelledSelect>
      )}
      {!format && (
        <ManifestChoices
          choice={manifest}
          hasParent={parent !== undefined}
          onChange={setManifest}
        />
      )}
      <p className="text-sm text-muted">
        <Message text={place} />
      </p>
    </NameDialog>
  );
}
