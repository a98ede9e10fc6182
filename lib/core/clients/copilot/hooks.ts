import type { Value, ValueMap } from '../../document/value';
import { GUARD_TIMEOUT } from '../../formats/commit-guard';
import { SLOW_COMMIT } from '../../formats/exporting/hooks';
import type { HookSpelling } from '../../formats/read-hooks';

function entry(more: ValueMap = {}): (command: string) => Value {
  return (command) => ({ type: 'command', command, ...more });
}

export const COPILOT_HOOKS: readonly HookSpelling[] = [
  { hook: 'on_activate', event: 'SessionStart', entry: entry() },
  {
    hook: 'on_deactivate',
    event: 'SessionEnd',
    entry: entry(),
    caveat: 'VS Code’s own harness has no `SessionEnd`, and never runs it.',
  },
  {
    hook: 'pre_commit',
    event: 'PreToolUse',
    // VS Code knows `timeout`, which the command line takes for its `timeoutSec`.
    entry: entry({ matcher: 'Bash', timeout: GUARD_TIMEOUT }),
    caveat: SLOW_COMMIT,
  },
  { hook: 'pre_commit', event: 'PreToolUse', entry: entry({ matcher: 'Bash' }), isFormer: true },
  {
    hook: 'post_save',
    event: 'PostToolUse',
    entry: entry({ matcher: 'Edit|Write' }),
    caveat: 'VS Code’s own harness ignores matchers, and runs it after every tool.',
  },
];
