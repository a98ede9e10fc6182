import {
  EDITOR_VARIABLES,
  usualFields,
  type ItemSpelling,
  type ProjectRules,
} from '../../formats/exporting/item-spelling';
import { markdownFile } from '../../formats/exporting/markdown-file';
import type { Output } from '../../formats/exporting/output';
import { globsOfRule, prefixesOfRule, sourcesOfRule } from '../../formats/exporting/rule-patterns';
import type { Rule } from '../../permissions/policy';
import { parseMcpTool } from '../../tools/tool-name';

function entriesFor(rule: Rule, tool: string): string[] {
  const mcp = parseMcpTool(tool);
  if (mcp) return [`Mcp(${mcp.server}:${mcp.tool})`];
  if (tool === 'Read' || tool === 'Edit')
    return (rule.inputs ? globsOfRule(rule) : ['**']).map(
      (glob) => `${tool === 'Read' ? tool : 'Write'}(${glob})`,
    );
  if (tool === 'WebFetch')
    return (rule.inputs ? sourcesOfRule(rule) : ['*']).map(
      (host) => `WebFetch(${host.replace('domain:', '')})`,
    );
  if (tool !== 'Bash') return [];
  // An allowance for one exact command must not become one for all that start so.
  const isExact =
    rule.answer === 'allow' && sourcesOfRule(rule).some((source) => !source.endsWith('*'));
  const prefixes = rule.inputs ? (isExact ? [] : (prefixesOfRule(rule) ?? [])) : ['*'];
  return prefixes.map(
    (prefix) => `Shell(${prefix.includes(' ') ? `${prefix.replace(' ', ':')}*` : prefix})`,
  );
}

/** It has no rule that asks, so an allowance is left out where a question would have to beat it. */
function writeRules({ rules }: ProjectRules, out: Output): void {
  const asked = rules.filter(({ answer }) => answer === 'ask').flatMap(({ tools }) => tools);
  for (const rule of rules.filter(({ answer }) => answer !== 'ask')) {
    const tools = rule.tools.filter((tool) => rule.answer === 'deny' || !asked.includes(tool));
    for (const value of tools.flatMap((tool) => entriesFor(rule, tool)))
      out.tryAdd({
        kind: 'item',
        path: '.cursor/cli.json',
        at: ['permissions', rule.answer],
        value,
      });
  }
}

export const CURSOR_SPELLING: ItemSpelling = {
  skills: { folder: '.cursor/skills', fields: ['disable-model-invocation', 'paths'] },
  commands: {
    file: ({ steps, prompt }) => [
      `.cursor/commands/${steps.join('-')}.md`,
      markdownFile({}, prompt),
    ],
  },
  servers: {
    path: '.cursor/mcp.json',
    key: 'mcpServers',
    variables: EDITOR_VARIABLES,
    variable: (name) => `\${env:${name}}`,
    fields: (connection) => ({
      ...(connection.transport === 'stdio' && { type: 'stdio' }),
      ...usualFields(connection),
    }),
  },
  hooks: {
    path: '.cursor/hooks.json',
    events: {
      SessionStart: 'sessionStart',
      SessionEnd: 'sessionEnd',
      UserPromptSubmit: 'beforeSubmitPrompt',
      PreToolUse: 'preToolUse',
      PostToolUse: 'postToolUse',
      PostToolUseFailure: 'postToolUseFailure',
      PreCompact: 'preCompact',
      SubagentStop: 'subagentStop',
      Stop: 'stop',
    },
    tools: { Bash: 'Shell', Edit: 'Write', MultiEdit: 'Write', Agent: 'Task' },
    timeout: { key: 'timeout', perSecond: 1 },
    // Its hooks run at the project's top.
    root: '.',
    isGrouped: false,
    version: [['version'], 1],
  },
  rules: writeRules,
};
