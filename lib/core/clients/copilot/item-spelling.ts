import {
  BARE_VARIABLES,
  GIT_ROOT,
  sameEvents,
  usualFields,
  type ItemSpelling,
} from '../../formats/exporting/item-spelling';

export const COPILOT_SPELLING: ItemSpelling = {
  skills: {
    folder: '.github/skills',
    fields: ['allowed-tools', 'disable-model-invocation', 'user-invocable'],
  },
  // Only VS Code reads prompt files, and both it and the command line read skills.
  commands: {},
  servers: {
    path: '.github/mcp.json',
    key: 'mcpServers',
    variables: BARE_VARIABLES,
    hasDefaults: true,
    onlyKey: 'tools',
    fields: (connection) => ({
      type: connection.transport === 'stdio' ? 'local' : connection.transport,
      ...(connection.transport === 'stdio' && { args: [] }),
      ...usualFields(connection),
      tools: ['*'],
    }),
  },
  hooks: {
    path: '.github/hooks/hooks.json',
    // Spelt with a capital, an event has the canonical input and names of tools.
    events: sameEvents(
      'SessionStart SessionEnd UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure PermissionRequest PreCompact SubagentStart SubagentStop Stop Notification',
    ),
    canonicalInput: ['Bash'],
    timeout: { key: 'timeoutSec', perSecond: 1 },
    root: GIT_ROOT,
    isGrouped: false,
    version: [['version'], 1],
  },
};
