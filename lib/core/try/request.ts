/** What a client sent to the model, in the order in which a model reads it. */
export interface ModelRequest {
  tools: { name: string; definition: string }[];
  messages: { role: 'system' | 'user'; text: string }[];
  /** What its tools have returned so far. */
  results: string[];
}

/** Finds the tasks that agents are given. The group is the agent's number. */
export const TASK = /\(The task of agent (\d+) goes here\.\)/;

export function taskFor(agent: number): string {
  return `(The task of agent ${agent} goes here.)`;
}
