/** Agents that a client has of its own, and that a file of the same name changes or hides. */
export const BUILT_IN_AGENTS: ReadonlyMap<string, readonly string[]> = new Map([
  ['claude-code', ['claude', 'general-purpose', 'statusline-setup', 'Explore', 'Plan']],
  ['codex', ['default', 'worker', 'explorer']],
  ['gemini', ['generalist', 'codebase_investigator', 'cli_help']],
  ['opencode', ['build', 'plan', 'general', 'explore', 'title', 'summary', 'compaction']],
  ['roo', ['code', 'architect', 'ask', 'debug', 'orchestrator']],
]);
