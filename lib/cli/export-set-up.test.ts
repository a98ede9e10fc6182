import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { project } from '../testing/command-line';
import { markdown } from '../testing/imports';

const agent = (name, more = '') => markdown(`name: ${name}\ndescription: Acts${more}`);
const json = JSON.stringify;

/** Exports the files as a repository, by default into an empty folder. */
function move(files, target, out = 'out', ...more) {
  const repository = project(files);
  const flags = ['--allow-widening', ...more];
  const run = () =>
    repository.run('export', '.', '--to', target, '--out', out, '--format', 'json', ...flags);

  const result = run();
  expect(result.status, result.stdout + result.stderr).toBe(0);
  const { report, warnings } = result.json();
  return {
    ...repository,
    report,
    warnings,
    again: run,
    written: (path) => repository.read(join(out, path)),
    paths: () => repository.list(out).filter((path) => !path.startsWith('.rolesmith')),
    said: (status) =>
      report
        .filter((row) => row.status === status)
        .map(({ field, detail }) => `${field}: ${detail}`)
        .join('\n'),
  };
}

const GUARD = { matcher: 'Bash', hooks: [{ type: 'command', command: './guard.sh' }] };
const SET_UP = {
  'CLAUDE.md': 'Be brief.\n',
  '.claude/agents/tester.md': agent('tester', '\ntools: Read'),
  '.claude/skills/deploy/SKILL.md': agent('deploy'),
  '.claude/skills/deploy/run.sh': '#!/bin/sh\necho deployed\n',
  '.claude/commands/git/push.md': markdown('description: Pushes', 'Push $ARGUMENTS.\n'),
  '.claude/settings.json': json({
    permissions: { deny: ['Bash(rm *)'] },
    hooks: { PreToolUse: [GUARD] },
  }),
  'guard.sh': '#!/bin/sh\nexit 2\n',
  '.mcp.json': json({ mcpServers: { db: { command: 'db', env: { DB_URL: '${DB_URL}' } } } }),
};
const CLIENTS = ['claude-code', 'copilot', 'codex', 'gemini', 'opencode', 'cursor', 'roo'];

describe.each(CLIENTS)('a set-up moved to %s', (target) => {
  it('has a row for every item, and its skill with a script that runs', () => {
    const { report, paths, root } = move(SET_UP, target);
    const items = ['agent', 'command', 'hook', 'instructions', 'server', 'settings', 'skill'];
    expect([...new Set(report.map(({ item }) => item))].sort()).toEqual(items);
    const script = paths().find((path) => path.endsWith('skills/deploy/run.sh'));
    expect(statSync(join(root, 'out', script)).mode & 0o100).toBe(0o100);
  });

  it('changes nothing the second time, in place', () => {
    const { list, read, again } = move(SET_UP, target, '.');
    const snapshot = () => list().map((path) => [path, read(path)]);
    const first = snapshot();
    expect(again().status).toBe(0);
    expect(snapshot()).toEqual(first);
  });
});

it('does not copy a skill beside itself', () => {
  const { paths, said } = move(SET_UP, 'opencode', '.');
  expect(paths().filter((path) => path.endsWith('SKILL.md'))).toHaveLength(1);
  expect(said('kept')).toContain('OpenCode reads it where it is.');
});

it('spells placeholders and rules as the target does', () => {
  expect(move(SET_UP, 'gemini').written('.gemini/commands/git/push.toml')).toContain('{{args}}');
  const { permission } = JSON.parse(move(SET_UP, 'opencode').written('opencode.json'));
  expect(permission.bash).toMatchObject({ '*': 'ask', 'rm *': 'deny' });
  expect(move(SET_UP, 'copilot').said('widened')).toContain('`Bash(rm');
});

it('gives a command its model by the configuration', () => {
  const files = {
    '.claude/commands/push.md': markdown('description: Pushes\nmodel: haiku'),
    'rolesmith.config.yaml': 'models: {opencode: {haiku: small/model}}\n',
  };
  const { written } = move(files, 'opencode');
  expect(written('.opencode/commands/push.md')).toContain('model: small/model');
});

it('puts rules beside the settings that Codex has', () => {
  const { read } = move({ ...SET_UP, '.codex/config.toml': 'model = "own"\n' }, 'codex', '.');
  expect(read('.codex/rules/exported.rules')).toContain('["rm"], decision = "forbidden"');
  expect(read('.codex/config.toml')).toContain('model = "own"');
});

it('exports the rest with --skip-errors, and nothing without', () => {
  const files = { ...SET_UP, 'bad.role.yaml': 'apiVersion: ossa/v0.5\nkind: Role\n' };
  const refused = project(files).run('export', '.', '--to', 'claude-code', '--out', 'out');
  expect(refused.status).toBe(1);
  const { paths } = move(files, 'claude-code', 'out', '--skip-errors');
  expect(paths()).toContain('.claude/agents/tester.md');
});

it('packs a plugin, whose hook finds its script', () => {
  const { paths, written } = move(SET_UP, 'claude-plugin', 'out', '--name', 'tools');
  expect(paths()).toEqual(expect.arrayContaining(['agents/tester.md', 'guard.sh', '.mcp.json']));
  expect(JSON.parse(written('.claude-plugin/plugin.json')).name).toBe('tools');
  expect(written('hooks/hooks.json')).toContain('${CLAUDE_PLUGIN_ROOT}/');
});

describe('instructions', () => {
  const NESTED = { 'services/pay/AGENTS.md': 'Count in cents.\n' };

  it('keep to their folder', () => {
    expect(move(NESTED, 'gemini').paths()).toEqual(['services/pay/GEMINI.md']);
    const { paths, written } = move(NESTED, 'cursor');
    expect(paths().map((path) => path + written(path))[0]).toContain('services/pay/');
  });

  it('stay private', () => {
    const files = { 'CLAUDE.md': 'Be brief.\n', 'CLAUDE.local.md': 'My key is under the mat.\n' };
    const { written, said } = move(files, 'codex');
    expect(written('AGENTS.md')).not.toContain('mat');
    expect(said('dropped')).toContain('private');
  });

  it('bring what they import, and never import themselves', () => {
    const files = { 'CLAUDE.md': 'See @docs/style.md\n', 'docs/style.md': 'Use tabs.\n' };
    expect(move(files, 'codex').written('AGENTS.md')).toContain('Use tabs.');
    const { read } = move(
      { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'Be brief.\n' },
      'codex',
      '.',
    );
    expect(read('AGENTS.md')).toBe('Be brief.\n');
  });

  it('are reported where they end up past Codex’s limit', () => {
    const files = {
      'AGENTS.md': 'Be brief.\n'.repeat(3500),
      '.claude/rules/tabs.md': 'Use tabs.\n',
    };
    const { warnings } = move(files, 'codex', '.');
    expect(warnings.join()).toContain('32');
  });
});

describe('an agent', () => {
  it('brings the prompt file that it names', () => {
    const planner = { description: 'Plans', prompt: '{file:prompts/planner.txt}' };
    const files = {
      'opencode.json': json({ agent: { planner } }),
      'prompts/planner.txt': 'Plan.\n',
    };
    expect(move(files, 'claude-code').written('.claude/agents/planner.md')).toMatch(/\nPlan\.\n/);
  });

  it('is found through Codex’s config_file', () => {
    const files = {
      '.codex/config.toml': '[agents.scout]\ndescription = "Scouts"\nconfig_file = "scout.toml"\n',
      '.codex/scout.toml': 'developer_instructions = "Look around."\n',
    };
    expect(move(files, 'gemini').written('.gemini/agents/scout.md')).toContain('Look around.');
  });

  it.each(['copilot', 'gemini', 'opencode'])('widens in %s without its guard or mode', (target) => {
    for (const setting of [`hooks: ${json({ PreToolUse: [GUARD] })}`, 'permissionMode: plan']) {
      const files = { '.claude/agents/a.md': agent('a', `\ntools: Bash\n${setting}`) };
      expect(move(files, target).said('widened')).toContain(setting.split(':')[0]);
    }
  });

  it('widens where a question or a folder’s limit is lost', () => {
    const permission = 'permission: {bash: {"*": ask}, external_directory: deny}';
    const files = { '.opencode/agents/a.md': markdown(`description: Acts\n${permission}`) };
    expect(move(files, 'claude-code').said('widened')).toMatch(/from `deny` to/);
  });

  it('leaves behind what had no effect in its plugin', () => {
    const { written, said } = move(
      {
        'tools/.claude-plugin/plugin.json': json({ name: 'tools' }),
        'tools/agents/a.md': agent('a', '\npermissionMode: bypassPermissions'),
      },
      'claude-code',
    );
    expect(written('.claude/agents/a.md')).not.toContain('bypassPermissions');
    expect(said('dropped')).toContain('no effect in its plugin');
  });
});

it('writes a server’s variables in each client’s syntax, and never their values', () => {
  const headers = { Authorization: 'Bearer ${HOME}' };
  const mcpServers = {
    db: { command: 'db', env: { HOME: '${HOME}' } },
    web: { type: 'http', url: 'https://example.com/mcp', headers },
  };
  const files = { '.mcp.json': json({ mcpServers }) };
  expect(JSON.parse(move(files, 'opencode').written('opencode.json')).mcp).toMatchObject({
    db: { environment: { HOME: '{env:HOME}' } },
    web: { type: 'remote', headers: { Authorization: 'Bearer {env:HOME}' } },
  });
  expect(parseToml(move(files, 'codex').written('.codex/config.toml')).mcp_servers).toMatchObject({
    db: { env_vars: ['HOME'] },
    web: { bearer_token_env_var: 'HOME' },
  });
  expect(move(files, 'cursor').written('.cursor/mcp.json')).toContain('${env:HOME}');
});

it('does not call an agent kept that its own client refuses to load', () => {
  const { said, paths } = move({ '.github/agents/a.agent.md': markdown('name: a') }, 'copilot');
  expect(paths()).toEqual(['.github/agents/a.agent.md']);
  expect(said('dropped')).toContain('does not load this');
  expect(said('kept')).toBe('');
});

it.each([
  ['claude-code', '.claude/agents/a.md', 'KEY: ${TOKEN}', 'Bearer ${TOKEN}'],
  ['opencode', 'opencode.json', '"KEY": "{env:TOKEN}"', 'Bearer {env:TOKEN}'],
  ['cursor', '.cursor/mcp.json', '"KEY": "${env:TOKEN}"', 'Bearer ${env:TOKEN}'],
  ['codex', '.codex/agents/a.toml', 'KEY=${TOKEN}', 'env_vars'],
])('gives %s the variables and headers of a manifest’s servers', (target, file, ...parts) => {
  const servers = [
    { name: 'db', transport: 'stdio', command: 'db', env: { KEY: '${TOKEN}' } },
    {
      name: 'web',
      transport: 'sse',
      url: 'https://a.example',
      headers: { Authorization: 'Bearer ${TOKEN}' },
    },
  ];
  const manifest = {
    apiVersion: 'ossa/v0.5',
    kind: 'Role',
    metadata: { name: 'a' },
    spec: { protocols: { mcp: { servers } } },
  };
  const { written } = move({ 'a.role.json': json(manifest) }, target);
  for (const part of parts) expect(written(file)).toContain(part);
});
