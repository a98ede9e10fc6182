// How to ask each client which agents it has loaded, and a copy of a repository that is safe to ask in.
import { dirname } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml, stringify as stringifyToml } from 'smol-toml';

const PLUGIN = /(^|\/)\.claude-plugin\/plugin\.json$/;

const pick = (fields, ...keys) =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

/** A file without its hooks, servers and scripts, or undefined if it says nothing of agents. */
export function harmlessText(path, read) {
  if (PLUGIN.test(path))
    return JSON.stringify(pick(JSON.parse(read(path)), 'name', 'version', 'agents'));
  if (/(^|\/)opencode\.jsonc?$/.test(path))
    return JSON.stringify(pick(parseJsonc(read(path)), 'agent', 'mode'));
  if (path === '.codex/config.toml') return stringifyToml(pick(parseToml(read(path)), 'agents'));
  // What an agent's own file declares starts only when that agent does, and none is called.
  return /\.md$|^\.codex\/agents\/.*\.toml$/.test(path) ? read(path) : undefined;
}

export const QUESTIONS = [
  {
    client: 'Claude Code',
    looksAt: /^\.claude\/agents\/|(^|\/)\.claude-plugin\/plugin\.json$/,
    args: (paths) => [
      ...'-p hi --output-format stream-json --verbose'.split(' '),
      ...paths
        .filter((path) => PLUGIN.test(path))
        .flatMap((path) => ['--plugin-dir', dirname(dirname(path))]),
    ],
    names: (output) =>
      JSON.parse(output.split('\n').find((line) => line.includes('"agents":'))).agents,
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
