import { ArrowLeftRight, CheckCheck, CircleCheck, Link, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import type { Comparison } from '@/lib/core/review/changes/comparer';
import { tallyOfAccess } from '@/lib/core/review/changes/diff-text';
import { endComparison, setCompared, undoVerdict } from '@/lib/session/comparison';
import { useSession, useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import type { Compared } from '@/lib/session/state';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { SteadyList } from '../ui/steady-list';
import { attempt } from '../ui/toasts';
import { useComparison } from '../ui/use-comparison';
import { NoComparison } from './no-comparison';
import { RoleCard } from './role-card';
import { useVerdicts } from './use-verdicts';

function Heading({ compared, result }: { compared: Compared; result?: Comparison }): ReactNode {
  const session = useSession();
  const verdicts = useVerdicts();
  const { label, side, partial } = compared;
  const { roles = [], lacking = 0 } = result ?? {};
  const edited = roles.filter((role) => role.edited);
  const latestVerdict = compared.verdicts?.at(-1);
  const alter = (changes: Partial<Compared>): void =>
    attempt(() => setCompared(session, { ...compared, ...changes }));

  return (
    <div className="flex shrink-0 flex-col gap-1 border-b px-4 py-2">
      <div className="flex flex-wrap items-center gap-x-1.5">
        <p role="status" className="mr-auto min-w-0 text-lg font-semibold">
          {result ? tallyOfAccess(roles) : 'Comparing…'}
        </p>
        {verdicts && edited.length > 1 && (
          <Button
            small
            variant="link"
            icon={CheckCheck}
            onClick={() => verdicts.settle(edited, 'accept')}
          >
            Accept all
          </Button>
        )}
        <Button
          small
          variant="ghost"
          icon={ArrowLeftRight}
          onClick={() => alter({ side: side === 'before' ? 'after' : 'before' })}
        >
          Swap before and after
        </Button>
        <Button
          small
          variant="ghost"
          icon={Link}
          disabled={roles.length === 0}
          onClick={() => openDialog('share-comparison')}
        >
          Share this comparison
        </Button>
        <Button
          small
          variant="ghost"
          icon={X}
          onClick={() => attempt(() => endComparison(session))}
        >
          End the comparison
        </Button>
      </div>
      <div className="flex min-h-6 items-center gap-2">
        <p className="mr-auto text-sm wrap-anywhere text-muted">
          {side === 'before'
            ? `From ${label} to this workspace.`
            : `From this workspace to ${label}.`}
        </p>
        {latestVerdict && (
          <Button
            small
            variant="link"
            icon={Undo2}
            className="max-w-1/2"
            onClick={() => attempt(() => undoVerdict(session))}
          >
            <span className="truncate">Undo {latestVerdict.label}</span>
          </Button>
        )}
      </div>
      {lacking > 0 && (partial || side === 'after') && (
        <label className="flex h-6 items-center gap-2 text-sm">
          <input type="checkbox" checked={!partial} onChange={() => alter({ partial: !partial })} />
          Count the {count(lacking, 'role')} missing there as{' '}
          {side === 'after' ? 'removed' : 'added'}
        </label>
      )}
    </div>
  );
}

/** The text of what is added or removed as a whole would bury the rest, so it waits for a click. */
function startsWithText({ status }: RoleDifference): boolean {
  return status === 'changed' || status === 'rewritten';
}

function RoleCards({ roles }: { roles: readonly RoleDifference[] }): ReactNode {
  const [toggled, setToggled] = useState<readonly string[]>([]);
  const toggle = (key: string): void =>
    setToggled(
      toggled.includes(key) ? toggled.filter((other) => other !== key) : [...toggled, key],
    );
  const empty = <EmptyState icon={CircleCheck} title="Nothing differs" />;
  return (
    <SteadyList
      label="Changed items"
      items={roles}
      rowHeight={160}
      keyOf={({ key }) => key}
      empty={empty}
    >
      {(role) => (
        <div className="mx-auto max-w-5xl px-4 py-2">
          <RoleCard
            role={role}
            showsText={startsWithText(role) !== toggled.includes(role.key)}
            onToggleText={() => toggle(role.key)}
          />
        </div>
      )}
    </SteadyList>
  );
}

function Changes(): ReactNode {
  const compared = useWorkspace((state) => state.compared);
  const { result, error } = useComparison();
  if (!compared) return <NoComparison />;
  const [firstUnread] = compared.unread;
  return (
    <>
      <Heading compared={compared} result={result} />
      {error && (
        <Notice banner severity="error">
          The comparison failed: {error}
        </Notice>
      )}
      {firstUnread !== undefined && (
        <Notice banner severity="warning">
          <Message
            text={`${count(compared.unread.length, 'file')} could not be read, and so not compared. ${firstUnread}`}
          />
        </Notice>
      )}
      {result && <RoleCards roles={result.roles} />}
    </>
  );
}

/** What a change does to each item. Those that gain access come first. */
export function ChangesView(): ReactNode {
  return (
    <section aria-label="Changes" className="flex min-h-0 flex-1 flex-col bg-canvas">
      <Changes />
    </section>
  );
}
