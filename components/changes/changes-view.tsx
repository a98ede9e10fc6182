import { ArrowLeftRight, CheckCheck, CircleCheck, GitCompare, Link, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import type { Comparison } from '@/lib/core/review/changes/comparer';
import { tally } from '@/lib/core/review/changes/diff-text';
import { endComparison, setCompared } from '@/lib/store/comparison';
import { useSession, useWorkspace } from '@/lib/store/context';
import { openDialog } from '@/lib/store/dialogs';
import type { Compared } from '@/lib/store/state';
import { Button, IconButton } from '../ui/button';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { attempt } from '../ui/toasts';
import { useComparison } from '../ui/use-comparison';
import { VirtualList } from '../ui/virtual-list';
import { RoleCard } from './role-card';
import { useVerdicts } from './use-verdicts';

function Heading({ compared, result }: { compared: Compared; result?: Comparison }): ReactNode {
  const session = useSession();
  const verdicts = useVerdicts();
  const { label, side, partial } = compared;
  const { roles = [], lacking = 0 } = result ?? {};
  const edited = roles.filter((role) => role.edited);
  const alter = (changes: Partial<Compared>): void =>
    attempt(() => setCompared(session, { ...compared, ...changes }));

  return (
    <div className="flex shrink-0 flex-col gap-1 border-b bg-canvas py-2 pr-1.5 pl-3">
      <div className="flex items-center">
        <p role="status" className="mr-auto min-w-0 font-medium">
          {result ? tally(roles) : 'Comparing…'}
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
        <IconButton
          icon={ArrowLeftRight}
          label="Swap before and after"
          onClick={() => alter({ side: side === 'before' ? 'after' : 'before' })}
        />
        <IconButton
          icon={Link}
          label="Share this comparison"
          disabled={roles.length === 0}
          onClick={() => openDialog('share-comparison')}
        />
        <IconButton
          icon={X}
          label="End the comparison"
          onClick={() => attempt(() => endComparison(session))}
        />
      </div>
      <p className="text-sm wrap-anywhere text-muted">
        {side === 'before'
          ? `From ${label} to this workspace.`
          : `From this workspace to ${label}.`}
      </p>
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

function RoleCards({ roles }: { roles: readonly RoleDifference[] }): ReactNode {
  const [opened, setOpened] = useState<readonly string[]>([]);
  const toggle = (key: string): void =>
    setOpened(opened.includes(key) ? opened.filter((other) => other !== key) : [...opened, key]);
  if (roles.length === 0) return <EmptyState icon={CircleCheck} title="Nothing differs" />;
  return (
    <VirtualList label="Changed roles" items={roles} rowHeight={72} keyOf={(_, index) => index}>
      {(role) => (
        <RoleCard
          key={role.key}
          role={role}
          showsText={opened.includes(role.key)}
          onToggleText={() => toggle(role.key)}
        />
      )}
    </VirtualList>
  );
}

/** What a change does to each effective role. */
export function ChangesView(): ReactNode {
  const compared = useWorkspace((state) => state.compared);
  const { result, error } = useComparison();
  if (!compared) {
    return (
      <EmptyState icon={GitCompare} title="Review a change">
        <p>
          Compare with a snapshot, a link or files, and see which roles change and who gains a tool.
        </p>
        <Button variant="primary" onClick={() => openDialog('compare')}>
          Compare…
        </Button>
      </EmptyState>
    );
  }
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
