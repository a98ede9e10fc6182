import { useState, type ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { Dialog } from '../ui/dialog';
import { RoleSearch } from '../ui/role-search';
import { referencesBetween } from './reference-choices';
import { useReferenceEdits } from './use-reference-edits';

/** The keyboard's way to draw an edge. */
export function ConnectDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const { edit } = useReferenceEdits();
  const references = referencesBetween(role.kind);
  const [chosen, setChosen] = useState(0);
  const add = references[chosen];
  const connect = ({ id }: RoleSummary): void => {
    edit({ from: role.id, to: id, add });
    onClose();
  };
  return (
    <Dialog
      title="Add a parent or dependency"
      description="Choose the type of dependency, and then the other role."
      onClose={onClose}
    >
      <label className="flex items-center gap-2 font-medium">
        <span className="max-w-1/2 shrink-0 truncate">{role.name}</span>
        <select
          value={chosen}
          onChange={(event) => setChosen(Number(event.target.value))}
          className="control font-normal"
        >
          {references.map((reference, index) => (
            <option key={index} value={index}>
              {edgeVerb(reference)}
            </option>
          ))}
        </select>
      </label>
      <RoleSearch
        accepts={({ id, kind, generated }) =>
          id !== role.id &&
          !generated &&
          referencesBetween(role.kind, kind ?? 'unknown').some(
            (reference) => reference.type === add?.type,
          )
        }
        onPick={connect}
      />
    </Dialog>
  );
}
