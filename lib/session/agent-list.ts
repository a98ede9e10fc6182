import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Agent } from '@/lib/core/review/assignment/agents';
import { browserSettings, type Settings } from '@/lib/backends/web-storage';
import type { Session } from './session';

const texts = z.array(z.string());
const recordSchema = z.object({
  version: z.literal(1),
  agents: z.array(z.object({ name: z.string(), capabilities: texts, tools: texts })),
});

export interface AgentListState {
  agents: readonly Agent[];
  /** Why the agents will not outlast the page, if they will not. */
  unstored?: 'no-workspace' | 'unreadable' | 'refused';
}

/** Undefined for a record that is damaged, or from a later release. */
function parseRecord(text: string | null): Agent[] | undefined {
  if (text === null) return [];
  try {
    return recordSchema.safeParse(JSON.parse(text)).data?.agents;
  } catch {
    return undefined;
  }
}

/** The agents of one workspace. They are no roles, so they are kept beside its files. */
export class AgentList {
  readonly store: StoreApi<AgentListState> = createStore<AgentListState>(() => ({ agents: [] }));
  private readonly key?: string;

  constructor(
    workspace: string | undefined,
    private readonly settings: Settings = browserSettings,
  ) {
    this.key = workspace === undefined ? undefined : `rolesmith.agents.${workspace}`;
    this.refresh();
  }

  /** Takes in what another tab stored, unless that would replace agents that are only here. */
  refresh(): void {
    if (this.key === undefined || this.store.getState().unstored) return;
    const agents = parseRecord(this.settings.getItem(this.key));
    this.store.setState(agents ? { agents } : { unstored: 'unreadable' });
  }

  set(agents: readonly Agent[]): void {
    this.store.setState({ agents, unstored: this.write(agents) });
  }

  private write(agents: readonly Agent[]): AgentListState['unstored'] {
    const { key, settings } = this;
    if (key === undefined) return 'no-workspace';
    if (!parseRecord(settings.getItem(key))) return 'unreadable';
    const text = JSON.stringify({ version: 1, agents });
    settings.setItem(key, text);
    // Settings never throw, so a full disk shows only in what is read back.
    return settings.getItem(key) === text ? undefined : 'refused';
  }
}

const lists = new WeakMap<Session, AgentList>();

/** A shared link has no workspace, and must not touch the reader's own agents. */
export function agentListOf(session: Session): AgentList {
  const list = lists.get(session) ?? new AgentList(session.workspaceId);
  lists.set(session, list);
  return list;
}
