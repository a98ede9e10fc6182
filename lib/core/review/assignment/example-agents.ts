import type { Agent } from './agents';

const READING = ['Read', 'Grep', 'Glob'];

/** Agents for the sample team. A test keeps them the same as `examples/agents.yaml`. */
export const EXAMPLE_AGENTS: readonly Agent[] = [
  {
    name: 'planner',
    capabilities: ['plan-iteration', 'assign-work'],
    tools: ['mcp__tracker__tracker', 'Read'],
  },
  {
    name: 'builder',
    capabilities: ['cut-release'],
    tools: [...READING, 'Edit', 'Write', 'Bash', 'WebFetch', 'pipeline'],
  },
  { name: 'auditor', capabilities: ['Find gaps in the tests'], tools: READING },
  { name: 'scribe', capabilities: [], tools: [...READING, 'Edit', 'Write'] },
];
