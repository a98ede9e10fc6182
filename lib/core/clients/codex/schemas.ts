import type { Schema } from '@/schemas';
import {
  choiceField,
  ENVIRONMENT,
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

export const SCHEMAS = {
  skill: skillSchema('Codex skill', '`.codex/skills`'),
  settings: itemSchema(
    'Codex settings',
    '`.codex/config.toml`, which Codex reads in a trusted project.',
    {
      sandbox_mode: choiceField('Sandbox', 'What commands may change.', [
        'read-only',
        'workspace-write',
        'danger-full-access',
      ]),
      approval_policy: {
        ...looseField('Approvals', 'When Codex asks before it runs a command.', 'string'),
        'x-widget': 'suggest',
        examples: ['on-request', 'on-failure', 'never'],
      },
      model: textField('Model', 'The main agent’s model.'),
      project_doc_max_bytes: numberField(
        'Most bytes of instructions',
        'For all `AGENTS.md` files together.',
      ),
      project_doc_fallback_filenames: wordsField(
        'Other instruction files',
        'Read where a folder has no `AGENTS.md`.',
      ),
    },
  ),
  hook: hookSchema('Codex hook', '`.codex/hooks.json` or `config.toml`', {
    type: suggestField('Type', 'What kind of hook it is.', ['command']),
    timeout: numberField('Timeout', 'In seconds.'),
  }),
  server: serverSchema('Codex server', '`.codex/config.toml`', {
    enabled: switchField('Enabled', 'Codex starts it.', true),
    enabled_tools: wordsField('Only these tools', 'Left out, all of the server’s tools.'),
    disabled_tools: wordsField('Not these tools', 'Taken away from the server’s tools.'),
    env_vars: looseField(
      'Variables passed on',
      'Names of variables that the server gets.',
      'array',
    ),
    bearer_token_env_var: textField('Token’s variable', 'The variable that holds its token.'),
    env: ENVIRONMENT,
  }),
  plugin: pluginSchema('Codex plugin', '`.codex-plugin/plugin.json`'),
  marketplace: marketplaceSchema('Codex marketplace', '`.agents/plugins/marketplace.json`'),
} satisfies Record<string, Schema>;
