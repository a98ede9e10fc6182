import { useEffect } from 'react';
import { useStore } from 'zustand';
import { agentListOf, type AgentList, type AgentListState } from '@/lib/session/agent-list';
import { useSession } from '@/lib/session/context';

/** The workspace's agents, kept in step with other tabs. */
export function useAgents(): AgentListState & { list: AgentList } {
  const list = agentListOf(useSession());
  useEffect(() => {
    const refresh = (): void => list.refresh();
    refresh();
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [list]);
  return { list, ...useStore(list.store) };
}
