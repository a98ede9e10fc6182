import type { Value } from '../../document/value';
import type { HookSpelling } from '../read-hooks';

function entry(matcher?: string, condition?: string): (command: string) => Value {
  return (command) => ({
    ...(matcher && { matcher }),
    hooks: [{ type: 'command', ...(condition && { if: condition }), command }],
  });
}

export const CLAUDE_HOOKS: readonly HookSpelling[] = [
  { hook: 'on_activate', event: 'SessionStart', entry: entry() },
  { hook: 'on_deactivate', event: 'SessionEnd', entry: entry() },
  { hook: 'on_deactivate', event: 'SubagentStop', entry: entry() },
  { hook: 'pre_commit', event: 'PreToolUse', entry: entry('Bash', 'Bash(git commit *)') },
  { hook: 'post_save', event: 'PostToolUse', entry: entry('Edit|Write') },
  { hook: 'post_save', event: 'PostToolUse', entry: entry('Write|Edit') },
];
