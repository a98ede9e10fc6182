import { nestedHook, type HookSpelling } from '../../formats/read-hooks';

export const CLAUDE_HOOKS: readonly HookSpelling[] = [
  { hook: 'on_activate', event: 'SessionStart', entry: nestedHook() },
  { hook: 'on_deactivate', event: 'SessionEnd', entry: nestedHook() },
  { hook: 'pre_commit', event: 'PreToolUse', entry: nestedHook('Bash') },
  { hook: 'post_save', event: 'PostToolUse', entry: nestedHook('Edit|Write') },
  {
    hook: 'pre_commit',
    event: 'PreToolUse',
    entry: nestedHook('Bash', { if: 'Bash(git commit *)' }),
    readOnly: true,
  },
  { hook: 'post_save', event: 'PostToolUse', entry: nestedHook('Write|Edit'), readOnly: true },
];
