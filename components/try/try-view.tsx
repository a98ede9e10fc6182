import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { isAgentSummary, openRole } from '@/lib/session/state';
import { EmptyState } from '../ui/notice';
import { AgentTrial } from './agent-trial';
import { RouteCard } from './route-card';

/** What a model is sent for the open agent, and whether that agent will be picked. */
export function TryView(): ReactNode {
  const agent = useWorkspace((state) => {
    const open = openRole(state);
    return open && isAgentSummary(open) ? open : state.roles.find(isAgentSummary);
  });
  const [client, setClient] = useState<string>();
  return (
    <section aria-label="Try" className="h-full overflow-auto bg-canvas">
      <div className="mx-auto grid max-w-7xl items-start gap-4 p-6 max-sm:p-3 xl:grid-cols-[minmax(0,1fr)_22rem]">
        {agent ? (
          <AgentTrial agent={agent} client={client} onClient={setClient} />
        ) : (
          <EmptyState icon={FlaskConical} title="There is no agent to try">
            Add one with New item, to see what a model is sent for it.
          </EmptyState>
        )}
        <RouteCard openId={agent?.id} />
      </div>
    </section>
  );
}
