import type { Value } from '../../document/value';
import type { HookSpelling } from '../../formats/read-hooks';

function entry(matcher?: string): (command: string) => Value {
  return (command) => ({ type: 'command', command, ...(matcher && { matcher }) });
}

export const COPILOT_HOOKS: readonly HookSpelling[] = [
  { hook: 'on_activate', event: 'SessionStart', entry: entry() },
  { hook: 'on_deactivate', event: 'SessionEnd', entry: entry() },
  { hook: 'pre_commit', event: 'PreToolUse', entry: entry('Bash') },
  { hook: 'post_save', event: 'PostToolUse', entry: entry('Edit|Write') },
];
