import {
  DOLLAR_VARIABLES,
  sameEvents,
  usualFields,
  type ItemSpelling,
  type ProjectRules,
} from '../../formats/exporting/item-spelling';
import { markdownFile } from '../../formats/exporting/markdown-file';
import type { Output } from '../../formats/exporting/output';
import { entriesOfRule } from '../../formats/exporting/rule-patterns';
import { CLAUDE_EVENTS } from './hooks';

const SETTINGS = '.claude/settings.json';
const ASKED_ANYWAY = /^(Bash|Edit|Write|NotebookEdit|WebFetch|WebSearch|\*)$/;

function writeRules({ rules, usual }: ProjectRules, out: Output): void {
  for (const rule of rules) {
    for (const value of entriesOfRule(rule)) {
      // Here a question beats every allowance, and a rule for all tools beats every other.
      const isNeedless =
        !rule.inputs &&
        (value === '*' ||
          rule.answer !== usual(value) ||
          (rule.answer === 'ask' && ASKED_ANYWAY.test(value)));
      if (!isNeedless)
        out.tryAdd({ kind: 'item', path: SETTINGS, at: ['permissions', rule.answer], value });
    }
  }
}

export const CLAUDE_SPELLING: ItemSpelling = {
  skills: {
    folder: '.claude/skills',
    fields: [
      'allowed-tools',
      'disallowed-tools',
      'disable-model-invocation',
      'user-invocable',
      'hooks',
      'context',
      'agent',
      'model',
      'paths',
    ],
    hasPlaceholders: true,
  },
  commands: {
    allArguments: '$ARGUMENTS',
    firstArgument: 0,
    shell: { open: '!`', close: '`' },
    hasAgent: true,
    hasModel: true,
    file: ({ steps, description, hint, agent, model, prompt }) => [
      `.claude/commands/${steps.join('/')}.md`,
      markdownFile(
        {
          description,
          'argument-hint': hint,
          context: agent && 'fork',
          agent,
          model,
          'disable-model-invocation': true,
        },
        prompt,
      ),
    ],
  },
  servers: {
    path: '.mcp.json',
    key: 'mcpServers',
    variables: DOLLAR_VARIABLES,
    hasDefaults: true,
    fields: (connection) => ({ type: connection.transport, ...usualFields(connection) }),
  },
  hooks: {
    path: SETTINGS,
    events: sameEvents(CLAUDE_EVENTS.join(' ')),
    canonicalInput: 'all',
    timeout: { key: 'timeout', perSecond: 1 },
    root: '${CLAUDE_PROJECT_DIR}',
    isGrouped: true,
  },
  rules: writeRules,
};
