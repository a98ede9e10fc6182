// Written by `npm run docs`.

export type Target =
  | 'claude-code'
  | 'copilot'
  | 'cursor'
  | 'codex'
  | 'gemini'
  | 'opencode'
  | 'roo'
  | 'agents-md'
  | 'crewai'
  | 'metagpt'
  | 'claude-plugin'
  | 'mplp'
  | 'iris'
  | 'ossa'
  | 'ossa-json';
