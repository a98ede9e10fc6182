import { describe, expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../../language/analysis';
import { compareRoles } from './compare';
import { diffLines } from './diff-text';
import { compareItems } from './items/compare-items';

const [SETTINGS, SKILL, CONFIG] = [
  '.claude/settings.json',
  '.claude/skills/ship/SKILL.md',
  'rolesmith.config.yaml',
];
const json = (value) => JSON.stringify(value);
const agent = (name, more = '') =>
  markdown(`name: ${name}\ndescription: Works\n${more}`, `You are ${name}.`);
const skill = (more = '', body = 'Ship.') =>
  markdown(`name: ship\ndescription: Ships\n${more}`, body);
const rules = (permissions, more = {}) => ({ [SETTINGS]: json({ permissions, ...more }) });
const group = (command) => ({ matcher: 'Bash', hooks: [{ type: 'command', command }] });
const hooks = (event, ...commands) => ({
  [SETTINGS]: json({ hooks: { [event]: commands.map(group) } }),
});
const servers = (mcpServers) => ({ '.mcp.json': json({ mcpServers }) });
const opencode = (fields) => ({ 'opencode.json': json(fields) });
const codexRule = (decision) => ({
  '.codex/rules/a.rules': `prefix_rule(pattern = ["git", "push"], decision = "${decision}")\n`,
});
const guarded = (script) => ({
  ...hooks('PreToolUse', 'scripts/guard.sh'),
  ...(script !== undefined && { 'scripts/guard.sh': script }),
});

function compare(before, after) {
  const sides = [before, after].map(
    (files) =>
      new Analysis(new Map(Object.entries(files)), {
        surveys: new Map([
          ['', { absent: files['scripts/guard.sh'] === undefined ? ['scripts/guard.sh'] : [] }],
        ]),
      }),
  );
  return [...compareItems(...sides), ...compareRoles(...sides)].filter(
    ({ status }) => status !== 'rewritten',
  );
}
const widenings = (before, after) =>
  compare(before, after).flatMap(({ name, changes }) =>
    changes.filter(({ widened }) => widened).map(({ detail }) => `${name}: ${detail}`),
  );

describe.each([
  [
    'a denial goes',
    rules({ deny: ['Bash(rm *)'] }),
    rules({}),
    '`Bash(rm *)` goes from `deny` to `ask`',
  ],
  ['the settings go', rules({ deny: ['WebFetch'] }), {}, '`WebFetch` goes from `deny` to `ask`'],
  [
    'a rule is allowed',
    rules({}),
    rules({ allow: ['Bash(npm *)'] }),
    '`Bash(npm *)` goes from `ask` to `allow`',
  ],
  [
    'a denial covers less',
    rules({ deny: ['Edit(/src/**)'] }),
    rules({ deny: ['Edit(/src/**/*.ts)'] }),
    'from `deny` to `ask`',
  ],
  [
    'the mode asks nothing',
    rules({}),
    rules({ defaultMode: 'bypassPermissions' }),
    'bypassPermissions',
  ],
  ['hooks are switched off', rules({}), rules({}, { disableAllHooks: true }), 'disableAllHooks'],
  ['a server comes', {}, servers({ db: { command: 'db' } }), 'db: A new server.'],
  [
    'OpenCode gets a server',
    opencode({}),
    opencode({ mcp: { s: { type: 'local', command: ['x'] } } }),
    's: A new server.',
  ],
  [
    'a skill approves Bash',
    { [SKILL]: skill('allowed-tools: Read') },
    { [SKILL]: skill('allowed-tools: Read Bash') },
    'Approves `Bash`',
  ],
  [
    'a prompt runs a command',
    { [SKILL]: skill() },
    { [SKILL]: skill('', 'See !`id`.') },
    'runs a command',
  ],
  [
    'OpenCode’s rules change places',
    opencode({ permission: { bash: { '*': 'allow', 'rm *': 'deny' } } }),
    opencode({ permission: { bash: { 'rm *': 'deny', '*': 'allow' } } }),
    'from `deny` to `allow`',
  ],
  [
    'Codex asks about what it refused',
    codexRule('forbidden'),
    codexRule('prompt'),
    '`Bash(git push *)` goes from `deny` to `ask`',
  ],
  ['a file is excluded', {}, { [CONFIG]: 'exclude: [a]' }, 'no longer checked'],
  [
    'an expectation is loosened',
    { [CONFIG]: 'expect: [{never: Bash(rm *)}]' },
    { [CONFIG]: 'expect: [{never_unasked: Bash(rm *)}]' },
    'No longer expects',
  ],
  ['expectations only warn', {}, { [CONFIG]: 'rules: {expect/broken: warning}' }, 'expect/broken'],
])('where %s', (_what, strict, loose, detail) => {
  it('the change widens', () => expect(widenings(strict, loose).join('\n')).toContain(detail));
  it('the way back does not', () => expect(widenings(loose, strict)).toEqual([]));
});

it.each([
  [
    'a guard’s script is emptied',
    guarded('exit 2\n'),
    guarded(''),
    'scripts/guard.sh: Its text changes.',
  ],
  ['a guard’s script is deleted', guarded('exit 2\n'), guarded(), 'It is still used by'],
  [
    'a guard goes',
    hooks('PreToolUse', 'a', 'b'),
    hooks('PreToolUse', 'b'),
    'PreToolUse: a: It could stop a call',
  ],
  ['a hook comes', {}, hooks('Stop', 'a'), 'A new hook.'],
  [
    'a comma makes the client ignore its settings',
    rules({ deny: ['WebFetch'] }),
    { [SETTINGS]: '{"permissions": {"deny": ["WebFetch",]}}' },
    '`WebFetch` goes',
  ],
  [
    'a server loses its list of tools',
    { '.codex/config.toml': '[mcp_servers.db]\ncommand = "db"\nenabled_tools = ["a"]' },
    { '.codex/config.toml': '[mcp_servers.db]\ncommand = "db"' },
    '`mcp__db__*` goes',
  ],
])('it widens where %s', (_what, before, after, detail) => {
  expect(widenings(before, after).join('\n')).toContain(detail);
});

it.each([
  [
    rules({ deny: ['Read(a)', 'Read(b)'] }),
    { [SETTINGS]: '{\r\n\t"permissions": {"deny": ["Read(b)", "Read(a)"]}\r\n}' },
  ],
  [hooks('PreToolUse', 'a', 'b'), hooks('PreToolUse', 'b', 'a')],
  [
    { [SKILL]: skill('allowed-tools: Read Grep') },
    { [SKILL]: skill('allowed-tools: [Grep, Read]') },
  ],
  [
    { '.github/agents/a.md': agent('a', 'tools: [read, edit]') },
    { '.github/agents/a.md': agent('a', 'tools: [edit, read]') },
  ],
])('a reordered or reformatted file is no change: %#', (before, after) => {
  expect(compare(before, after)).toEqual([]);
});

it('an agent that moves into a plugin loses its mode and its hooks', () => {
  const text = agent(
    'a',
    `permissionMode: dontAsk\nhooks: ${json({ PreToolUse: [group('check')] })}`,
  );
  const plugin = { 'kit/.claude-plugin/plugin.json': json({ name: 'kit' }) };
  const found = widenings(
    { ...plugin, '.claude/agents/a.md': text },
    { ...plugin, 'kit/agents/a.md': text },
  ).join('\n');
  expect(found).toContain('`permissionMode` no longer holds');
  expect(found).toContain('The hook `check` no longer guards its calls.');
});

it('an agent that leaves a plugin brings its mode to life', () => {
  const text = agent('a', 'permissionMode: bypassPermissions');
  const plugin = { 'kit/.claude-plugin/plugin.json': json({ name: 'kit' }) };
  expect(
    widenings({ ...plugin, 'kit/agents/a.md': text }, { ...plugin, '.claude/agents/a.md': text }),
  ).toContain('a: `permissionMode` now holds, since it is in no plugin.');
});

it('a caller gains what its delegate gains, unless it had that already', () => {
  const team = (tools) => ({
    '.claude/agents/lead.md': agent('lead', 'tools: Read, Agent(helper)'),
    '.claude/agents/boss.md': agent('boss', 'tools: Bash, Agent(helper)'),
    '.claude/agents/helper.md': agent('helper', `tools: ${tools}`),
  });
  expect(widenings(team('Read'), team('Read, Bash'))).toEqual([
    'helper: Gains `Bash`.',
    'lead: Gains `Bash` by calling `helper`.',
  ]);
});

it('a change of the settings is told once, and not of each agent', () => {
  const team = { '.claude/agents/a.md': agent('a'), '.claude/agents/b.md': agent('b') };
  expect(
    compare({ ...team, ...rules({ deny: ['WebFetch'] }) }, { ...team, ...rules({}) }).map(
      ({ name }) => name,
    ),
  ).toEqual([SETTINGS]);
});

it('a deleted skill names the agents that use it', () => {
  const user = { '.claude/agents/a.md': agent('a', 'skills: [ship]') };
  expect(diffLines(compare({ ...user, [SKILL]: skill() }, user))).toContain(
    '  - It is still used by `a`.',
  );
});

it('a change of a prompt shows its lines, once for all that share it', () => {
  const team = (rule) =>
    Object.fromEntries(
      ['a', 'b', 'c'].map((name) => [`.claude/agents/${name}.md`, `${agent(name)}\n${rule}\n`]),
    );
  expect(diffLines(compare(team('Run `make`.'), team('Run `make clean`.')))).toEqual([
    'In 3 roles: a, b and c',
    '  - The prompt changes.',
    '      -Run `make`.',
    '      +Run `make clean`.',
    '',
    '3 roles change, none widened.',
  ]);
});
