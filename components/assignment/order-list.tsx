import { Bot, ChevronRight, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { RoleOverview } from '@/lib/core/review/assignment/assignment';
import { nameSome } from '@/lib/core/review/assignment/wording';
import { Message } from '../ui/message';
import { EmptyState } from '../ui/notice';
import { SeverityIcon } from '../ui/severity';
import { VirtualList } from '../ui/virtual-list';

interface OrderListProps {
  roles: readonly RoleOverview[];
  chosenId?: string;
  onChoose: (id: string) => void;
}

function subtitleOf({ blockers: [blocker], found, capabilities, requires }: RoleOverview): string {
  if (blocker) return blocker.message;
  if (!found) return 'Required by a role that matches';
  const asked = capabilities.map(({ name }) => name).join(', ');
  const after = requires.length > 0 ? `after ${nameSome(requires)}` : '';
  return [asked, after].filter(Boolean).join(' · ');
}

function StepHeading({ step }: { step: number | null }): ReactNode {
  return (
    <h2 className="border-b bg-canvas px-3 py-1 text-xs font-semibold text-muted">
      {step === null ? 'Blocked' : `Step ${step}`}
    </h2>
  );
}

function RoleRow({
  role,
  chosenId,
  onChoose,
}: Omit<OrderListProps, 'roles'> & { role: RoleOverview }): ReactNode {
  const { id, name, agent, blockers } = role;
  const subtitle = subtitleOf(role);
  return (
    <button
      type="button"
      aria-current={id === chosenId}
      onClick={() => onChoose(id)}
      className="flex w-full items-start gap-2 border-b py-1.5 pr-2 pl-3 text-left hover:bg-canvas @4xl:pr-3 @4xl:aria-[current=true]:bg-accent-soft"
    >
      {blockers[0] && (
        <SeverityIcon
          severity={blockers[0].kind === 'error' ? 'error' : 'warning'}
          className="mt-0.75"
        />
      )}
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{name}</span>
        {subtitle && (
          <span className="line-clamp-2 text-sm text-muted wrap-anywhere">
            <Message text={subtitle} />
          </span>
        )}
      </span>
      {agent !== null && (
        <span className="flex h-5 max-w-[40%] items-center gap-1 text-sm">
          <Bot role="img" aria-label="taken by" className="text-muted" />
          <span className="truncate">{agent}</span>
        </span>
      )}
      <ChevronRight className="mt-0.75 text-muted @4xl:hidden" />
    </button>
  );
}

/** The roles in the order in which they can start. */
export function OrderList({ roles, ...choice }: OrderListProps): ReactNode {
  if (roles.length === 0) {
    return (
      <EmptyState icon={SearchX} title="No role matches">
        Capabilities are those of MPLP roles, and of OSSA roles with MPLP fields.
      </EmptyState>
    );
  }
  const rows = roles.map((role, index) => ({
    role,
    opensStep: role.step !== roles[index - 1]?.step,
  }));
  const ready = roles.filter(({ step }) => step !== null).length;
  return (
    <>
      <VirtualList
        label="Activation order"
        items={rows}
        rowHeight={40}
        // Heights are remembered by position, so a row that moved would not be measured again.
        keyOf={(_, index) => index}
      >
        {({ role, opensStep }) => (
          <>
            {opensStep && <StepHeading step={role.step} />}
            <RoleRow role={role} {...choice} />
          </>
        )}
      </VirtualList>
      <p role="status" className="shrink-0 border-t bg-canvas px-3 py-1.5 text-sm text-muted">
        {ready.toLocaleString('en')} of {count(roles.length, 'role')} can start.
      </p>
    </>
  );
}
