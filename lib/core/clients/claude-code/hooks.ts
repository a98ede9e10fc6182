import { nestedHook, type HookSpelling } from '../../formats/read-hooks';

export const CLAUDE_EVENTS = `
  SessionStart SessionEnd Setup InstructionsLoaded UserPromptSubmit UserPromptExpansion
  MessageDisplay PreToolUse PermissionRequest PermissionDenied PostToolUse PostToolUseFailure
  PostToolBatch Notification SubagentStart SubagentStop TaskCreated TaskCompleted Stop StopFailure
  TeammateIdle ConfigChange CwdChanged DirectoryAdded FileChanged WorktreeCreate WorktreeRemove
  PreCompact PostCompact Elicitation ElicitationResult`
  .trim()
  .split(/\s+/);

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
