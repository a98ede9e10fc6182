import { folderOf } from '../../document/file-path';
import { valueAt, type Path } from '../../document/value';
import {
  absentTools,
  builtInRule,
  settingIn,
  type ClientPolicy,
  type PolicyInput,
  type Written,
} from '../../formats/client-policy';
import {
  EDITING_TOOLS,
  outsideRootOf,
  plainPath,
  READING_TOOLS,
  takesPath,
  type Call,
} from '../../permissions/call';
import { commandPatterns, matchesPattern } from '../../permissions/pattern';
import type { CallPart, Rule } from '../../permissions/policy';
import { readCommandLine } from '../../permissions/shell';
import { agentSettings, projectSettings, type Setting } from './permission-maps';
import { OPENCODE_TOOLS } from './permissions';

/** Checks that OpenCode makes beside those of a tool. They go by its own names. */
const [OUTSIDE, LOOP] = ['external_directory', 'doom_loop'];
const KEYS = [...OPENCODE_TOOLS, ...[OUTSIDE, LOOP].map((key) => [key, [key]] as const)];
const PRESENT = OPENCODE_TOOLS.flatMap(([, tools]) => tools).filter(
  (tool) => tool !== 'NotebookEdit',
);
const FILE_COMMANDS = /^(cd|rm|cp|mv|mkdir|touch|chmod|chown|cat)$/;

/** OpenCode calls a server's tool `server_tool`, so any underscore of a key may be the one between them. */
function toolsOf(key: string): string[] {
  if (key === '*') return ['*'];
  const known = KEYS.flatMap(([name, tools]) =>
    matchesPattern({ syntax: 'wildcards', source: key }, name) ? tools : [],
  );
  if (known.length > 0 && !key.includes('*')) return known;
  const splits = Array.from(
    key.matchAll(/_/g),
    ({ index }) => `${key.slice(0, index)}_${key.slice(index)}`,
  );
  return [
    ...known,
    ...[...splits, ...(key.includes('*') ? [key] : [])].map((name) => `mcp__${name}`),
  ];
}

function ruleOf({ key, pattern, answer, origin }: Setting): Rule {
  const tools = toolsOf(key);
  const name = key.includes('*') && !key.endsWith('_*') ? key : (tools[0] ?? key);
  const isWhole = pattern === '*';
  // A folder outside is matched by its full path, which no relative pattern matches.
  const isIdle = key === OUTSIDE && pattern.startsWith('.');
  const inputs = isIdle ? [] : commandPatterns(pattern.replace(/^\$HOME/, '~'), 'wildcards');
  return {
    tools,
    inputs: isWhole ? undefined : inputs,
    answer,
    entry: isWhole ? name : `${name}(${pattern})`,
    origin,
  };
}

const stars = (...sources: string[]): Rule['inputs'] =>
  sources.map((source) => ({ syntax: 'stars', source }));

const ASKS_OUTSIDE = builtInRule(
  [OUTSIDE],
  'ask',
  'OpenCode asks about files outside the project.',
);

const DEFAULTS: readonly Rule[] = [
  { tools: ['Read'], answer: 'allow', inputs: stars('*.env.example') },
  builtInRule(
    ['Read'],
    'ask',
    'OpenCode asks before it reads a file of secrets.',
    stars('*.env', '*.env.*'),
  ),
  ASKS_OUTSIDE,
  builtInRule([LOOP], 'ask', 'OpenCode asks before it repeats a call.'),
  builtInRule(['*'], 'allow', 'No rule is about it, so OpenCode allows it.'),
];

/** A file of the same name changes one of these, and keeps what it does not change. */
const BUILT_IN_AGENTS = new Map<string, { mode?: string; rules: Rule[] }>([
  [
    'plan',
    {
      rules: [
        builtInRule(
          EDITING_TOOLS,
          'allow',
          'The agent `plan` may write its plans.',
          stars('.opencode/plans/*.md'),
        ),
        builtInRule(EDITING_TOOLS, 'deny', 'The agent `plan` changes no files.'),
        builtInRule(
          ['Agent'],
          'deny',
          'The agent `plan` does not call `general`.',
          stars('general'),
        ),
      ],
    },
  ],
  [
    'general',
    {
      mode: 'subagent',
      rules: [builtInRule(['TodoWrite'], 'deny', 'The agent `general` keeps no list.')],
    },
  ],
  [
    'explore',
    {
      mode: 'subagent',
      rules: [
        builtInRule(
          [...READING_TOOLS, 'Bash', 'WebFetch', 'WebSearch'],
          'allow',
          'The agent `explore` has this tool.',
        ),
        ASKS_OUTSIDE,
        builtInRule(['*'], 'deny', 'The agent `explore` does not have this tool.'),
      ],
    },
  ],
]);

function outsideParts(paths: readonly string[]): CallPart[] {
  return paths
    .map(plainPath)
    .flatMap((path) => (outsideRootOf(path) ? { tool: OUTSIDE, input: `${folderOf(path)}*` } : []));
}

function partsOf(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined) return [call];
  if (tool !== 'Bash') return [call, ...outsideParts(takesPath(tool) ? [input] : [])];
  const parts = readCommandLine(input).commands.flatMap(({ text, words: [name = '', ...rest] }) => [
    ...(name === 'cd' ? [] : [{ tool, input: text }]),
    ...outsideParts(FILE_COMMANDS.test(name) ? rest : []),
  ]);
  return parts.length > 0 ? parts : [call];
}

/** An agent may have an entry in the configuration beside its file. */
function configured(settings: readonly Written[], name: string): Written[] {
  const place = ['agent', name];
  return settings.flatMap((file) => {
    const fields = valueAt(file.fields, place);
    return fields
      ? { ...file, fields, originOf: (path: Path) => file.originOf([...place, ...path]) }
      : [];
  });
}

/**
 * The last match wins, and an agent's rules come after the project's. The model is not told of an
 * agent with `mode: primary`, but can call it all the same.
 */
export function opencodePolicy({ agent, settings }: PolicyInput): ClientPolicy {
  const name = agent?.name ?? 'build';
  const files = [...configured(settings, name), ...(agent ? [agent] : [])];
  const written = [...projectSettings(settings), ...agentSettings(files)];
  const builtIn = BUILT_IN_AGENTS.get(name);
  const mode = settingIn(files, ['mode'])?.value ?? builtIn?.mode;
  const depth = settingIn(settings, ['subagent_depth'])?.value;
  // A subagent needs a rule that names `task`. One for `*` will not do.
  const isLeaf = !(
    typeof depth === 'number' &&
    depth > 1 &&
    written.some(({ key }) => key === 'task')
  );
  const nested = builtInRule(
    ['Agent'],
    'deny',
    'A subagent calls another only with `subagent_depth` above 1, and a rule for `task`.',
  );
  return {
    layers: [
      [absentTools('OpenCode', PRESENT), ...(isLeaf && mode === 'subagent' ? [nested] : [])],
      [...written.map(ruleOf).reverse(), ...(builtIn?.rules ?? []), ...DEFAULTS],
    ],
    partsOf,
    isLeaf,
  };
}
