import { BODY } from '../../document/markdown/body';
import {
  ARGUMENT_HINT,
  choiceField,
  COMMAND_DESCRIPTION,
  COMMAND_PROMPT,
  ENVIRONMENT,
  groupField,
  HEADERS,
  hookSchema,
  itemSchema,
  looseField,
  marketplaceSchema,
  numberField,
  pluginSchema,
  serverSchema,
  skillSchema,
  suggestField,
  switchField,
  textField,
  wordsField,
} from '../../formats/items/schema-fields';

const TOOLS = { 'x-spelling': 'line' } as const;

const SKILL_AND_COMMAND = {
  'argument-hint': ARGUMENT_HINT,
  'disable-model-invocation': switchField(
    'Only by hand',
    'The model cannot call it, and no agent can preload it.',
  ),
  'user-invocable': switchField('In the menu', 'A person can call it with a slash.', true),
  model: suggestField('Model', 'The model to run it on.', [
    'inherit',
    'sonnet',
    'opus',
    'haiku',
    'fable',
  ]),
  context: suggestField('Context', 'With `fork` it runs in a subagent.', ['fork']),
  agent: textField('Agent', 'The subagent that it runs in.'),
  effort: looseField('Effort', 'How hard the model thinks.', 'string'),
  when_to_use: looseField('When to use', 'Added to the description.', 'string'),
  arguments: looseField('Arguments', 'Names for its arguments.', 'string'),
  'disallowed-tools': looseField('Denied tools', 'Taken away while it runs.', 'string'),
  hooks: looseField('Hooks', 'Commands that run on an event while it is in use.', 'object'),
};

export const SCHEMAS = {
  skill: skillSchema('Claude Code skill', '`.claude/skills`', {
    ...SKILL_AND_COMMAND,
    paths: wordsField('File patterns', 'It is offered only once a matching file is read.', TOOLS),
  }),
  command: itemSchema('Claude Code command', 'A Markdown file in `.claude/commands`.', {
    description: COMMAND_DESCRIPTION,
    [BODY]: COMMAND_PROMPT,
    'allowed-tools': looseField(
      'Approved tools',
      'Used without a question. This is no limit.',
      'string',
    ),
    ...SKILL_AND_COMMAND,
  }),
  settings: itemSchema(
    'Claude Code settings',
    '`.claude/settings.json`, or the private `settings.local.json`.',
    {
      permissions: groupField(
        'Permissions',
        'A denial wins over a question, and that over an approval.',
        {
          deny: wordsField('Deny', 'Calls that are refused, such as `Read(./.env)`.'),
          ask: wordsField('Ask', 'Calls that need a yes, such as `Bash(git push *)`.'),
          allow: wordsField('Allow', 'Calls that run without a question.'),
          defaultMode: choiceField('Mode', 'When Claude Code asks about any other call.', [
            'default',
            'manual',
            'acceptEdits',
            'plan',
            'dontAsk',
            'auto',
            'bypassPermissions',
          ]),
          additionalDirectories: wordsField(
            'Other folders',
            'Folders that count as part of the project.',
          ),
        },
      ),
      model: suggestField('Model', 'The main agent’s model.', [
        'default',
        'sonnet',
        'opus',
        'haiku',
        'fable',
      ]),
      agent: textField('Main agent', 'An agent to start as, instead of the usual one.'),
      env: ENVIRONMENT,
      enableAllProjectMcpServers: switchField(
        'Approve all servers',
        'Starts every server of `.mcp.json` without a question.',
      ),
      enabledMcpjsonServers: wordsField(
        'Approved servers',
        'Servers of `.mcp.json` that start without a question.',
      ),
      disabledMcpjsonServers: wordsField(
        'Refused servers',
        'Servers of `.mcp.json` that do not start.',
      ),
      disableAllHooks: switchField('No hooks', 'Switches every hook off.'),
      cleanupPeriodDays: numberField(
        'Days to keep',
        'Conversations are deleted after this many days.',
      ),
    },
  ),
  hook: hookSchema('Claude Code hook', 'its settings, or a plugin’s `hooks/hooks.json`', {
    type: choiceField('Type', 'What kind of hook it is.', [
      'command',
      'http',
      'mcp_tool',
      'prompt',
      'agent',
    ]),
    if: textField('Only if', 'A permission rule that the call must match.'),
    timeout: numberField('Timeout', 'In seconds.'),
    async: switchField('In the background', 'Claude Code does not wait for it.'),
  }),
  server: serverSchema('Claude Code server', '`.mcp.json`', {
    type: suggestField('Type', 'How it is reached. An address needs one.', [
      'stdio',
      'http',
      'sse',
      'ws',
    ]),
    env: ENVIRONMENT,
    headers: HEADERS,
  }),
  plugin: pluginSchema('Claude Code plugin', '`.claude-plugin/plugin.json`'),
  marketplace: marketplaceSchema('Claude Code marketplace', '`.claude-plugin/marketplace.json`'),
};
