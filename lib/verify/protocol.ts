// What `verify` and the process that it starts without a network say to each other.

import type { RunAs } from '@/lib/core/formats/client-run';
import type { ModelRequest } from '@/lib/core/try/request';

export interface AgentToRun {
  name: string;
  as: RunAs;
  /** The mark at the start of its prompt, which tells it from a namesake. */
  mark?: string;
}

export interface RunOrder {
  client: string;
  program: string;
  /** A temporary folder, which is removed at the end. */
  folder: string;
  files: [path: string, text: string][];
  plugin?: string;
  agents: AgentToRun[];
  /** How long the client may go without a request. */
  timeoutSeconds: number;
}

export interface Reached {
  /** The agent's place in the order. */
  agent: number;
  as: RunAs;
  request: ModelRequest;
  version?: string;
}

/** A failure completes a sentence that starts with the client's name. */
export type RunEvent = { reached: Reached } | { failure: string } | { isDone: true };

export const USUAL_TIMEOUT_SECONDS = 60;
