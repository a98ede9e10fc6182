/** Where a workspace keeps the agents of Assign. */
export const AGENTS_FILE = '.rolesmith/agents.json';
