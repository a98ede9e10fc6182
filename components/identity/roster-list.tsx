import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { TIERS } from '@/lib/core/identity/roster';
import type { RosterListing } from '@/lib/core/review/assemble-role';
import { useSession, useWorkspace } from '@/lib/session/context';
import { editRoster } from '@/lib/session/identity-actions';
import { Button } from '../ui/button';

interface RosterListProps {
  identities: RosterListing['identities'];
  current: string | undefined;
  onPick: (name: string) => void;
}

export function RosterList({ identities, current, onPick }: RosterListProps): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const tiers = TIERS.map(
    (tier) => [tier, identities.filter((known) => known.tier === tier)] as const,
  );
  return (
    <section
      aria-label="Roster"
      className="flex flex-col gap-1.5 border-b px-3 pt-1.5 pb-3 @3xl:w-96 @3xl:shrink-0 @3xl:border-r @3xl:border-b-0"
    >
      <div className="flex h-6 items-center justify-between">
        <h3 className="text-sm font-semibold">Roster</h3>
        {!readOnly && (
          <Button small variant="link" icon={Pencil} onClick={() => editRoster(session)}>
            Edit the roster
          </Button>
        )}
      </div>
      <p className="-mt-1 mb-1 text-sm text-muted">
        Named places in a team that a role can fill, by tier.
      </p>
      {tiers
        .filter(([, members]) => members.length > 0)
        .map(([tier, members]) => (
          <div key={tier} role="group" aria-label={`Tier ${tier}`} className="flex gap-2">
            <span className="w-5 shrink-0 pt-1 text-xs font-medium text-muted">{tier}</span>
            <div className="flex min-w-0 flex-wrap gap-1">
              {members.map(({ name, base }) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === current}
                  onClick={() => onPick(name)}
                  className="flex h-6 max-w-full items-center gap-1.5 rounded-md border px-2 text-sm hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent-soft"
                >
                  <span className="truncate">{name}</span>
                  {base && (
                    <span
                      role="img"
                      aria-label="has a base role"
                      className="size-1.5 shrink-0 rounded-full bg-accent"
                    />
                  )}
                </button>
              ))}
            </div>
          </div>
        ))}
    </section>
  );
}
