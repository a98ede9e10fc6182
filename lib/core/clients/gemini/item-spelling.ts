import { compact } from '../../formats/draft-manifest';
import {
  BARE_VARIABLES,
  sameEvents,
  usualFields,
  type ItemSpelling,
  type ProjectRules,
} from '../../formats/exporting/item-spelling';
import type { Output } from '../../formats/exporting/output';
import { prefixesOfRule } from '../../formats/exporting/rule-patterns';
import { tomlFile } from '../../formats/exporting/toml-file';
import { GEMINI_GRANTS } from './tools';

const SETTINGS = '.gemini/settings.json';

/** It can take a whole tool away, and asks about the rest. An allowed command would deny all others. */
function writeRules({ rules, usual }: ProjectRules, out: Output): void {
  const add = (list: string, value: string): boolean =>
    out.tryAdd({ kind: 'item', path: SETTINGS, at: ['tools', list], value });
  for (const [name, [tool = '']] of GEMINI_GRANTS) {
    const isWritten = rules.some(({ tools, inputs }) => !inputs && tools.includes(tool));
    if (isWritten && usual(tool) !== 'allow')
      add(usual(tool) === 'deny' ? 'exclude' : 'confirmationRequired', name);
  }
  for (const rule of rules.filter(
    ({ tools, answer }) => tools.includes('Bash') && answer !== 'allow',
  ))
    for (const prefix of prefixesOfRule(rule) ?? [])
      add('confirmationRequired', `run_shell_command(${prefix})`);
}

export const GEMINI_SPELLING: ItemSpelling = {
  skills: { folder: '.gemini/skills' },
  commands: {
    allArguments: '{{args}}',
    shell: { open: '!{', close: '}' },
    file: ({ steps, description, prompt }) => [
      `.gemini/commands/${steps.join('/')}.toml`,
      tomlFile({ description }, 'prompt', prompt.replaceAll('@{', '@ {')),
    ],
  },
  servers: {
    path: SETTINGS,
    key: 'mcpServers',
    variables: BARE_VARIABLES,
    hasDefaults: true,
    onlyKey: 'includeTools',
    exceptKey: 'excludeTools',
    fields: (connection) =>
      connection.transport === 'http'
        ? compact({ httpUrl: connection.url, headers: connection.headers })
        : usualFields(connection),
  },
  hooks: {
    path: SETTINGS,
    events: {
      ...sameEvents('SessionStart SessionEnd Notification'),
      UserPromptSubmit: 'BeforeAgent',
      Stop: 'AfterAgent',
      PreToolUse: 'BeforeTool',
      PostToolUse: 'AfterTool',
      PreCompact: 'PreCompress',
    },
    tools: Object.fromEntries(
      GEMINI_GRANTS.toReversed().map(([name, [tool = '']]) => [tool, name]),
    ),
    timeout: { key: 'timeout', perSecond: 1000 },
    root: '${GEMINI_PROJECT_DIR}',
    isGrouped: true,
  },
  rules: writeRules,
};
