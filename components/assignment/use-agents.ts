import { useStore } from 'zustand';
import { agentListOf, type AgentList, type AgentListState } from '@/lib/session/agent-list';
import { useSession } from '@/lib/session/context';

export function useAgents(): AgentListState & { list: AgentList } {
  const list = agentListOf(useSession());

  return { list, ...useStore(list.store) };
}
