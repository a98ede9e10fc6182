import { addTo } from '../../document/grouping';
import { compact } from '../../formats/draft-manifest';
import type { ItemSpelling, ProjectRules } from '../../formats/exporting/item-spelling';
import { markdownFile } from '../../formats/exporting/markdown-file';
import type { Output } from '../../formats/exporting/output';
import { globsOfRule, sourcesOfRule } from '../../formats/exporting/rule-patterns';
import type { Answer, Rule } from '../../permissions/policy';
import { expandGlobs } from '../../tools/globs';
import { parseMcpTool } from '../../tools/tool-name';
import { grantsNoMore, ordered } from './patterns';
import { OPENCODE_TOOLS } from './permissions';

const CONFIG = 'opencode.json';
/** The keys that take patterns. */
const SCOPED = ['bash', 'edit', 'read', 'task', 'skill'];

function keysOf({ tools, answer }: Rule): string[] {
  const isAbout = (gives: readonly string[]): boolean =>
    answer === 'allow'
      ? gives.slice(0, 2).every((tool) => tools.includes(tool))
      : gives.slice(0, 2).some((tool) => tools.includes(tool));
  const served = tools
    .flatMap((tool) => parseMcpTool(tool) ?? [])
    .map(({ server, tool }) => `${server}_${tool}`.replace(/[^\w*-]/g, '_'));
  return [...OPENCODE_TOOLS.flatMap(([key, gives]) => (isAbout(gives) ? key : [])), ...served];
}

/** Its `*` crosses folders, so an allowance is written only where that gives no more. */
function patternsOf(rule: Rule, key: string): string[] {
  if (!rule.inputs) return ['*'];
  if (!SCOPED.includes(key)) return [];
  const isPath = key === 'edit' || key === 'read';
  const sources = (isPath ? expandGlobs(globsOfRule(rule)) : sourcesOfRule(rule)).filter(
    (source) => rule.answer !== 'allow' || grantsNoMore(key, source),
  );
  if (!isPath) return sources;
  return sources
    .flatMap((source) => [...new Set([source.replaceAll('**/', ''), source])])
    .map((source) => source.replace(/\*+/g, '*'));
}

/** The last match wins, so the rules are written from the weakest to the strongest. */
function writeRules({ rules, usual }: ProjectRules, out: Output): void {
  const byKey = new Map<string, [pattern: string, answer: Answer][]>();
  for (const [key, [tool = '']] of OPENCODE_TOOLS)
    if (['bash', 'edit', 'webfetch', 'websearch'].includes(key) && usual(tool) === 'ask')
      byKey.set(key, [['*', 'ask']]);
  for (const rule of rules.toReversed()) {
    for (const key of keysOf(rule)) {
      // An allowance for all files would also lift OpenCode's own question about `.env`.
      const isNeedless = key === 'read' && rule.answer === 'allow';
      for (const pattern of isNeedless ? [] : patternsOf(rule, key))
        addTo(byKey, key, [pattern, rule.answer]);
    }
  }
  for (const [key, entries] of byKey) {
    const patterns = ordered(
      entries.slice(
        Math.max(
          0,
          entries.findLastIndex(([pattern]) => pattern === '*'),
        ),
      ),
    );
    out.tryAdd({
      kind: 'key',
      path: CONFIG,
      at: ['permission', key],
      value: typeof patterns === 'string' ? patterns : Object.fromEntries(patterns),
    });
  }
}

export const OPENCODE_SPELLING: ItemSpelling = {
  skills: { folder: '.opencode/skills' },
  commands: {
    allArguments: '$ARGUMENTS',
    firstArgument: 1,
    shell: { open: '!`', close: '`', isUnasked: true },
    hasAgent: true,
    hasModel: true,
    file: ({ steps, description, agent, model, prompt }) => [
      `.opencode/commands/${steps.join('/')}.md`,
      markdownFile({ description, agent, model }, prompt),
    ],
  },
  servers: {
    path: CONFIG,
    key: 'mcp',
    variables: /\{env:(\w+)\}/g,
    variable: (name) => `{env:${name}}`,
    special: /\{(file|env):/,
    off: { enabled: false },
    fields: ({ transport, command, args, env, url, headers }) =>
      compact(
        transport === 'stdio'
          ? { type: 'local', command: [command, ...args], environment: env }
          : { type: 'remote', url, headers },
      ),
  },
  rules: writeRules,
  agentsOverrule: true,
};
