// How to ask each client which items it has loaded, and a copy of a repository that is safe to ask in.
import { dirname } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';

const PLUGIN = /(^|\/)\.claude-plugin\/plugin\.json$/;

const pick = (fields, ...keys) =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

/** A file without its hooks, servers and scripts, or undefined if it says nothing of agents, skills or commands. */
export function harmlessText(path, read) {
  if (PLUGIN.test(path))
    return JSON.stringify(
      pick(JSON.parse(read(path)), 'name', 'version', 'agents', 'skills', 'commands'),
    );
  if (/(^|\/)opencode\.jsonc?$/.test(path))
    return JSON.stringify(pick(parseJsonc(read(path)), 'agent', 'mode', 'command'));
  if (path === '.codex/config.toml') return stringifyToml(pick(parseToml(read(path)), 'agents'));
  // What an item's own file declares starts only when that item does, and none is called.
  return /\.md$|^\.codex\/agents\/.*\.toml$/.test(path) ? read(path) : undefined;
}

const claudeArgs = (paths) => [
  ...'-p hi --output-format stream-json --verbose'.split(' '),
  ...paths
    .filter((path) => PLUGIN.test(path))
    .flatMap((path) => ['--plugin-dir', dirname(dirname(path))]),
];
const claudeStart = (output) =>
  JSON.parse(output.split('\n').find((line) => line.includes('"agents":')));
/** The list that the output starts with. Complaints follow it. */
const firstList = (output) => JSON.parse(/^\[(\]|[^]*?^\])/m.exec(output)[0]);

/** `kinds` are those that the answer does not tell apart. */
export const SKILL_QUESTIONS = [
  {
    client: 'Claude Code',
    kinds: ['skill', 'command'],
    looksAt: /^\.claude\/(skills|commands)\/|(^|\/)\.claude-plugin\/plugin\.json$/,
    args: claudeArgs,
    // One that a user cannot call is named only to the model.
    names: (output, requests, expected) => [
      ...claudeStart(output).slash_commands,
      ...expected.filter((name) => requests.includes(`\\n- ${name}: `)),
    ],
    holdsBackByPaths: true,
  },
  {
    client: 'Copilot CLI',
    kinds: ['skill', 'command'],
    looksAt: /^\.(github|claude|agents)\/skills\/|^\.claude\/commands\//,
    args: () => 'skill list --json'.split(' '),
    names: (output) => firstList(output).map(({ name }) => name),
  },
  {
    client: 'Codex subagent',
    kinds: ['skill'],
    looksAt: /^\.(codex|agents)\/skills\//,
    args: () => ['exec', 'hi'],
    names: (_output, requests) => captures(requests, /\\n- ([^\\:]+):(?:(?!\\n).)*\(file: /g),
  },
  {
    client: 'Gemini CLI',
    kinds: ['skill'],
    looksAt: /^\.(gemini|agents)\/skills\//,
    args: () => ['skills', 'list'],
    names: (output) => captures(output, /^(.+) \[Enabled\]/gm),
  },
  {
    client: 'OpenCode',
    kinds: ['skill'],
    looksAt: /^\.(opencode|claude|agents)\/skills?\//,
    args: () => ['debug', 'skill'],
    names: (output) => firstList(output).map(({ name }) => name),
  },
  {
    client: 'OpenCode',
    kinds: ['command'],
    looksAt: /^\.opencode\/commands?\/|^opencode\.jsonc?$/,
    args: () => ['debug', 'config'],
    names: (output) => Object.keys(JSON.parse(output).command ?? {}),
  },
];

export const AGENT_QUESTIONS = [
  {
    client: 'Claude Code',
    looksAt: /^\.claude\/agents\/|(^|\/)\.claude-plugin\/plugin\.json$/,
    args: claudeArgs,
    names: (output) => claudeStart(output).agents,
    builtIn: ['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup'],
  },
  {
    client: 'Copilot CLI',
    looksAt: /^\.(github|claude)\/agents\/.*\.md$/,
    args: () => '-s -p hi --agent no-such-agent'.split(' '),
    // A name may hold a comma, so the list is split where Rolesmith's names allow it.
    names: (output, _requests, expected) => {
      const withCommas = expected.filter((name) => name.includes(', '));
      const line = /available: (.*)/.exec(output)[1];
      const guarded = withCommas.reduce(
        (text, name) => text.replace(name, name.replaceAll(', ', '\n')),
        line,
      );
      return guarded
        .split(', ')
        .filter(Boolean)
        .map((name) => name.replaceAll('\n', ', '));
    },
    builtIn: [],
  },
  {
    client: 'Codex subagent',
    looksAt: /^\.codex\/(agents\/|config\.toml)/,
    args: () => ['exec', 'hi'],
    names: (_output, requests) =>
      captures(/Available roles:(.*)/.exec(requests)?.[1] ?? '', /\\n([^\\]+): \{\\n/g),
    builtIn: ['default', 'explorer', 'worker'],
  },
  {
    client: 'Gemini CLI',
    looksAt: /^\.gemini\/agents\//,
    args: () => '-m gemini-2.5-flash --approval-mode yolo -p hi'.split(' '),
    names: (_output, requests) => captures(requests, /\\n- ([\w-]+) -> /g),
    builtIn: ['cli_help', 'codebase_investigator', 'generalist'],
  },
  {
    client: 'OpenCode',
    looksAt: /^\.opencode\/(agents?|modes?)\/|^opencode\.jsonc?$/,
    args: () => ['debug', 'config'],
    names: (output) => Object.keys(JSON.parse(output).agent),
    builtIn: [],
  },
];
