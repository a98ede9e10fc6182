import { folderOf } from '../../document/file-path';
import { entriesAt, isMap, valueAt, type Path, type Value } from '../../document/value';
import {
  absentTools,
  builtInRule,
  settingIn,
  type ClientPolicy,
  type PolicyInput,
  type Written,
} from '../../formats/client-policy';
import { outsideRootOf, takesPath, type Call } from '../../permissions/call';
import { commandPatterns, matchesPattern } from '../../permissions/pattern';
import type { Answer, CallPart, Rule } from '../../permissions/policy';
import { readCommandLine } from '../../permissions/shell';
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

interface Setting {
  key: string;
  pattern: string;
  answer: Answer;
  file: Written;
  path: Path;
}

function answerOf(word: Value): Answer | undefined {
  if (typeof word === 'boolean') return word ? 'allow' : 'deny';
  return word === 'allow' || word === 'ask' || word === 'deny' ? word : undefined;
}

/** In order. The older `tools` map comes first. */
function settingsOf(file: Written): Setting[] {
  const within = (path: Path): [string, Path][] =>
    isMap(valueAt(file.fields, path))
      ? entriesAt(file.fields, path).map(([key]) => [key, [...path, key]])
      : [['*', path]];
  const switches = entriesAt(file.fields, ['tools']).map(([key]): [string, Path] => [
    /^(write|patch|multiedit)$/.test(key) ? 'edit' : key,
    ['tools', key],
  ]);
  return [...switches, ...within(['permission'])].flatMap(([key, place]) =>
    within(place).flatMap(([pattern, path]) => {
      const answer = answerOf(valueAt(file.fields, path) ?? null);
      return answer ? { key, pattern, answer, file, path } : [];
    }),
  );
}

function ruleOf({ key, pattern, answer, file, path }: Setting): Rule {
  const tools = toolsOf(key);
  const name = key.includes('*') && !key.endsWith('_*') ? key : (tools[0] ?? key);
  const isWhole = pattern === '*';
  return {
    tools,
    inputs: isWhole ? undefined : commandPatterns(pattern.replace(/^\$HOME/, '~'), 'wildcards'),
    answer,
    entry: isWhole ? name : `${name}(${pattern})`,
    origin: file.originOf(path),
  };
}

const secrets = (...sources: string[]): Rule['inputs'] =>
  sources.map((source) => ({ syntax: 'stars', source }));

const DEFAULTS: readonly Rule[] = [
  { tools: ['Read'], answer: 'allow', inputs: secrets('*.env.example') },
  builtInRule(
    ['Read'],
    'ask',
    'OpenCode asks before it reads a file of secrets.',
    secrets('*.env', '*.env.*'),
  ),
  builtInRule([OUTSIDE], 'ask', 'OpenCode asks about files outside the project.'),
  builtInRule([LOOP], 'ask', 'OpenCode asks before it repeats a call.'),
  builtInRule(['*'], 'allow', 'No rule is about it, so OpenCode allows it.'),
];

function outsideParts(paths: readonly string[]): CallPart[] {
  return paths.flatMap((path) =>
    outsideRootOf(path) ? { tool: OUTSIDE, input: `${folderOf(path)}*` } : [],
  );
}

function partsOf(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined) return [call];
  if (tool !== 'Bash') return [call, ...outsideParts(takesPath(tool) ? [input] : [])];
  const parts = readCommandLine(input).commands.flatMap(({ text, words: [name = '', ...rest] }) => [
    { tool, input: text },
    ...outsideParts(FILE_COMMANDS.test(name) ? rest : []),
  ]);
  return parts.length > 0 ? parts : [call];
}

/** An agent may have an entry in the configuration beside its file. */
function configured({ agent, settings }: PolicyInput): Written[] {
  if (!agent) return [];
  const place = ['agent', agent.name];
  return settings.flatMap((file) => {
    const fields = valueAt(file.fields, place);
    return fields
      ? { ...file, fields, originOf: (path: Path) => file.originOf([...place, ...path]) }
      : [];
  });
}

/** The last match wins, and an agent's rules come after the project's. */
export function opencodePolicy(input: PolicyInput): ClientPolicy {
  const { agent, settings } = input;
  const own = [...configured(input), ...(agent ? [agent] : [])];
  const rules = [...settings, ...own].flatMap(settingsOf).map(ruleOf);
  return {
    layers: [[absentTools('OpenCode', PRESENT)], [...rules.reverse(), ...DEFAULTS]],
    partsOf,
    isMainOnly: settingIn(own, ['mode'])?.value === 'primary',
    isLeaf: !own.flatMap(settingsOf).some(({ key }) => key === 'task'),
  };
}
