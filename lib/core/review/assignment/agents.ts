import { serialize } from '../../document/serialize';
import { quote } from '../../document/wording';

/** Something that can take a role, with what it can do and the tools that it has now. */
export interface Agent {
  name: string;
  capabilities: string[];
  tools: string[];
}

/** Every agent is compared with every role. */
export const MOST_AGENTS = 1000;

/** For each name, why it cannot tell its agent from the others, if it cannot. */
export function nameFaults(names: readonly string[]): (string | undefined)[] {
  const taken = new Set<string>();
  return names.map((written) => {
    const name = written.trim();
    if (name === '') return 'This agent has no name. Give it one.';
    if (taken.has(name)) return `Another agent is also called ${quote(name)}. Rename one of them.`;
    taken.add(name);
    return undefined;
  });
}

/** The text of an agents file. */
export function agentsText(agents: readonly Agent[]): string {
  const entries = agents.map(({ name, capabilities, tools }) => ({ name, capabilities, tools }));
  return serialize({ agents: entries }, 'yaml');
}
