import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { browserSettings, type Settings } from '@/lib/backends/web-storage';
import { withoutBom } from '@/lib/core/document/decode';
import { AGENTS_FILE } from '@/lib/core/formats/agents-file-name';
import type { Agent } from '@/lib/core/review/assignment/agents';
import type { Session } from './session';

const texts = z._default(z.array(z.string()), []);
// Strict, since writing the file anew would drop any other key.
const agents = z.array(z.strictObject({ name: z.string(), capabilities: texts, tools: texts }));
const fileSchema = z.strictObject({ agents });
const recordSchema = z.object({ version: z.literal(1), agents });

export interface AgentListState {
  agents: readonly Agent[];
  /** Why the workspace does not hold these agents, if it does not. */
  unstored?: 'read-only' | 'unreadable' | 'browser-only';
}

function agentsIn(text: string, schema: z.ZodMiniType<{ agents: Agent[] }>): Agent[] | undefined {
  try {
    return schema.safeParse(JSON.parse(withoutBom(text))).data?.agents;
  } catch {
    return undefined;
  }
}

/** The agents of one workspace. As one of its files, they are in its links, zips and history. */
export class AgentList {
  readonly store: StoreApi<AgentListState>;
  private text: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly settings: Settings = browserSettings,
  ) {
    this.text = session.state.files.get(AGENTS_FILE);
    this.store = createStore(() => this.read());
    session.store.subscribe(({ files }) => {
      if (files.get(AGENTS_FILE) === this.text) return;
      this.text = files.get(AGENTS_FILE);
      this.store.setState(this.read(), true);
    });
  }

  /** Edits with the same `group` that follow each other are one step to undo. */
  set(agents: readonly Agent[], group?: string): void {
    if (this.store.getState().unstored === 'unreadable') return this.store.setState({ agents });
    if (this.session.state.readOnly) return this.store.setState({ agents, unstored: 'read-only' });

    this.text = `${JSON.stringify({ agents }, null, 2)}\n`;
    this.store.setState({ agents }, true);
    this.session.change({ label: 'edit of the agents', files: [[AGENTS_FILE, this.text]], group });
  }

  private read(): AgentListState {
    if (this.text === undefined) return this.readRecord();
    const found = agentsIn(this.text, fileSchema);
    return found ? { agents: found } : { agents: [], unstored: 'unreadable' };
  }

  /** Version 1 kept the agents in the browser's settings. That record is never changed. */
  private readRecord(): AgentListState {
    const { workspaceId } = this.session;
    const text = workspaceId && this.settings.getItem(`rolesmith.agents.${workspaceId}`);
    const found = text ? agentsIn(text, recordSchema) : undefined;
    return found?.length ? { agents: found, unstored: 'browser-only' } : { agents: [] };
  }
}

const lists = new WeakMap<Session, AgentList>();

export function agentListOf(session: Session): AgentList {
  const list = lists.get(session) ?? new AgentList(session);
  lists.set(session, list);
  return list;
}
