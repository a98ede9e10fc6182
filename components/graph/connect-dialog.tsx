import { useState, type ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { Dialog } from '../ui/dialog';
import { RoleSearch } from '../ui/role-search';
import { tiesBetween } from './tie-choices';
import { useTies } from './use-ties';

/** The keyboard's way to draw an edge. */
export function ConnectDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const { edit } = useTies();
  const ties = tiesBetween(role.kind);
  const [chosen, setChosen] = useState(0);
  const add = ties[chosen];
  const connect = ({ id }: RoleSummary): void => {
    edit({ from: role.id, to: id, add });
    onClose();
  };
  return (
    <Dialog
      title="Add a parent or dependency"
      description="Choose the kind of tie, and then the other role."
      onClose={onClose}
    >
      <label className="flex items-center gap-2 font-medium">
        <span className="max-w-1/2 shrink-0 truncate">{role.name}</span>
        <select
          value={chosen}
          onChange={(event) => setChosen(Number(event.target.value))}
          className="control font-normal"
        >
          {ties.map((tie, index) => (
            <option key={index} value={index}>
              {edgeVerb(tie)}
            </option>
          ))}
        </select>
      </label>
      <RoleSearch
        accepts={({ id, kind, generated }) =>
          id !== role.id &&
          !generated &&
          tiesBetween(role.kind, kind ?? 'unknown').some((tie) => tie.type === add?.type)
        }
        onPick={connect}
      />
    </Dialog>
  );
}
