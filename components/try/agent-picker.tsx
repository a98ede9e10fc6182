import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession } from '@/lib/session/context';
import { isAgentSummary } from '@/lib/session/state';
import { Button } from '../ui/button';
import { RoleSearchPopover } from '../ui/role-search';

export function AgentPicker({ agent }: { agent: RoleSummary }): ReactNode {
  const session = useSession();
  return (
    <RoleSearchPopover
      label="Find an agent"
      accepts={isAgentSummary}
      onPick={({ id }) => session.select(id)}
      trigger={
        <Button
          variant="ghost"
          aria-label={`Agent: ${agent.name}`}
          className="-ml-2 min-w-0 shrink! text-lg font-semibold! text-ink!"
        >
          <span className="truncate">{agent.name}</span>
          <ChevronDown className="text-muted" />
        </Button>
      }
    />
  );
}
