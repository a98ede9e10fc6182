import { useState, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { openRole } from '@/lib/session/state';
import { useRoster } from '../ui/use-roster';
import { AssembledIdentity } from './assembled-identity';
import { RosterList } from './roster-list';

/** The roster by tier, and one identity as it is assembled. It follows the open role. */
export function IdentityView(): ReactNode {
  const roster = useRoster();
  const ofOpenRole = useWorkspace((state) => openRole(state)?.identity?.name);
  const [picked, setPicked] = useState<{ name: string; instead: string | undefined }>();
  if (!roster) return null;
  const name =
    picked && (ofOpenRole === undefined || picked.instead === ofOpenRole)
      ? picked.name
      : ofOpenRole;
  const identity = roster.identities.find((known) => known.name === name) ?? roster.identities[0];
  return (
    <div className="@container min-h-0 flex-1 overflow-auto">
      <div className="flex min-h-full flex-col @3xl:flex-row">
        <RosterList
          identities={roster.identities}
          current={identity?.name}
          onPick={(chosen) => setPicked({ name: chosen, instead: ofOpenRole })}
        />
        {identity && <AssembledIdentity identity={identity} traits={roster.traits} />}
      </div>
    </div>
  );
}
