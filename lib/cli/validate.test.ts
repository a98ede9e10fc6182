import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { described, hookGroup, json, SET_UP } from '@/lib/testing/set-ups';
import { list } from './list';
import { validate } from './validate';

/** A git repository, with commands that run in this process. */
function checkout(files) {
  const folder = project({ '.git/HEAD': '', ...files });
  const printed = async (command) => {
    const spies = [process.stdout, process.stderr].map((stream) =>
      vi.spyOn(stream, 'write').mockReturnValue(true),
    );
    try {
      const status = await command();
      const [stdout, stderr] = spies.map(({ mock }) =>
        mock.calls
          .map(([text]) => text)
          .join('')
          .replaceAll(`${folder.root}/`, ''),
      );
      return { status, stdout, stderr };
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  };
  const check = ({ path = '.', baseline, ...options } = {}) =>
    printed(() =>
      validate([join(folder.root, path)], {
        format: 'text',
        failOn: 'error',
        group: true,
        baseline: baseline && join(folder.root, baseline),
        ...options,
      }),
    );
  const problems = async (options) =>
    JSON.parse((await check({ ...options, format: 'json' })).stdout).errors.map(
      ({ file, severity, rule }) => `${file} ${severity} ${rule}`,
    );
  return { ...folder, printed, check, problems };
}

const AGENT = '.claude/agents/a.md';
const SKILL = '.claude/skills/a/SKILL.md';
const SETTINGS = '.claude/settings.json';
const MISSPELT = { [AGENT]: described('a', 'model: sonet') };
const bash = (rules) => json({ permission: { bash: rules } });

describe('--fix', () => {
  it.each([
    [AGENT, described('a', 'model: sonet # Cheap'), 'sonet', 'sonnet'],
    [AGENT, described('a', 'permissionMode: plann'), 'plann', 'plan'],
    [AGENT, described('a', 'skills: [release-note]'), 'release-note', 'release-notes'],
    [SKILL, described('My_Skill'), 'My_Skill', 'a'],
    [SETTINGS, json({ permissions: { deny: ['Write(docs/**)'] } }), 'Write', 'Edit'],
    [SETTINGS, json({ hooks: { PreToolUze: [hookGroup('true')] } }), 'Uze', 'Use'],
    ['opencode.json', bash({ 'rm *': 'deny', '*': 'allow' }), /("rm.*),(\s+)(".*)/, '$3,$2$1'],
  ])('corrects %s, case %#', async (file, text, fault, right) => {
    const repository = checkout({ ...SET_UP, [file]: text });
    expect(await repository.problems({ fix: true })).toEqual([]);
    expect(repository.read(file)).toBe(text.replace(fault, right));
  });

  it.each([
    [AGENT, described('a', 'permissionMode: bypassPermission')],
    [AGENT, described('a', 'tools: Bashh')],
    [AGENT, described('a', 'tools: Agent(helpre)')],
    [SKILL, described('a', 'allowed_tools: Bash')],
    ['.claude/commands/a.md', '---\nallowed-tool: Bash\n---\nGo.\n'],
    [SETTINGS, json({ permissions: { allow: ['Write(src/**)'] } })],
    [SETTINGS, json({ permisions: { allow: ['Bash'] } })],
    [SETTINGS, json({ permissions: { defaultMode: 'acceptEdit' } })],
    [SETTINGS, json({ enabledMcpjsonServers: ['webb'] })],
    [SETTINGS, json({ hooks: { PermissionReqest: [hookGroup('approve')] } })],
    [SKILL, `\n${described('a', 'allowed-tools: Bash')}`],
    ['opencode.json', bash('alow')],
    ['opencode.json', bash({ 'rm *': 'deny', 'git *': 'allow', '*': 'ask' })],
    ['.codex/config.toml', 'sandbox_mode = "danger-full-acess"\n'],
    [
      '.github/agents/a.agent.md',
      described('a', 'tools: [read]\nmcp-servers:\n  db:\n    command: db'),
    ],
  ])('leaves a fix of %s that gives access, and says so, case %#', async (file, text) => {
    const repository = checkout({ ...SET_UP, [file]: text });
    expect((await repository.check({ fix: true })).stdout).toContain('a fix that gives access');
    expect(repository.read(file)).toBe(text);
  });
});

describe('adoption', () => {
  it('fails on a warning only when asked to', async () => {
    const { check } = checkout(MISSPELT);
    expect((await check()).status).toBe(0);
    expect((await check({ failOn: 'warning' })).status).toBe(1);
  });

  it('reports only what the baseline lacks, though lines move', async () => {
    const { check, problems, write } = checkout(MISSPELT);
    const options = { baseline: 'known.json', failOn: 'warning' };
    // A mistyped path must not make a check pass.
    expect((await check(options)).status).toBe(1);
    write({ [AGENT]: described('a', 'tools: Read\nmodel: sonet') });
    expect((await check(options)).status).toBe(0);

    write({ 'CLAUDE.md': '@gone.md' });
    expect(await problems(options)).toEqual(['CLAUDE.md warning reference/missing-file']);
    expect((await check({ ...options, updateBaseline: true })).status).toBe(0);
    expect(await problems(options)).toEqual([]);
  });

  it('reads a baseline as Windows saves it, and names one that is no report', async () => {
    const { check, problems, read, write } = checkout(MISSPELT);
    await check({ baseline: 'known.json' });
    const text = `\uFEFF${read('known.json').replaceAll('\n', '\r\n')}`;
    write({ 'known.json': Buffer.from(text, 'utf16le'), 'other.json': '[]' });
    expect(await problems({ baseline: 'known.json' })).toEqual([]);
    await expect(check({ baseline: 'other.json' })).rejects.toThrow('It is not a report');
    write({ 'other.json': '{\n"errors": [],}' });
    await expect(check({ baseline: 'other.json' })).rejects.toThrow(/Line 2: .*trailing comma/);
  });

  it.each(['.', AGENT, 'plugins/kit'])(
    'takes the configuration’s severities for %s',
    async (path) => {
      const { problems, check, write } = checkout({
        ...MISSPELT,
        'plugins/kit/.claude-plugin/plugin.json': json({ name: 'kit' }),
        'plugins/kit/agents/a.md': MISSPELT[AGENT],
        'rolesmith.config.yaml': 'rules:\n  client/invalid-value: error\n',
      });
      expect((await check({ path })).status).toBe(1);
      write({ 'rolesmith.config.yaml': 'rules:\n  client/invalid-value: off\n' });
      expect(await problems({ path })).toEqual([]);
    },
  );

  it('prints a problem of many files once', async () => {
    const agents = [...'abcde'].map((name) => [
      `.claude/agents/${name}.md`,
      described(name, 'model: sonet'),
    ]);
    const { check } = checkout(Object.fromEntries(agents));
    const { stdout } = await check();
    expect(stdout.match(/has no model/g)).toHaveLength(1);
    expect(stdout).toMatch(/Likewise at .*b\.md:4.* and 1 more[^]*5 warnings/);
    expect((await check({ group: false })).stdout.match(/has no model/g)).toHaveLength(5);
  });
});

describe('a part of a repository', () => {
  const files = {
    ...SET_UP,
    ...MISSPELT,
    'api/CLAUDE.md': '@../docs/style.md @gone.md',
    'plugins/kit/hooks/hooks.json': json({
      hooks: { Stop: [hookGroup('${CLAUDE_PLUGIN_ROOT}/gone.sh')] },
    }),
  };

  it.each([
    ['.claude/agents/reviewer.md', []],
    ['.claude/commands', []],
    [SETTINGS, []],
    ['docs/style.md', []],
    ['.claude/agents', [`${AGENT} warning client/invalid-value`]],
    ['api/CLAUDE.md', ['api/CLAUDE.md warning reference/missing-file']],
    ['plugins/kit/hooks', ['plugins/kit/hooks/hooks.json warning reference/missing-file']],
  ])('%s has its own problems, as in the whole', async (path, expected) => {
    expect(await checkout(files).problems({ path })).toEqual(expected);
  });
});

it('checks a repository in a zip', async () => {
  const entries = Object.entries({ ...SET_UP, ...MISSPELT }).map(([path, text]) => [
    `team-main/${path}`,
    strToU8(text),
  ]);
  const { problems } = checkout({ 'team.zip': zipSync(Object.fromEntries(entries)) });
  expect(await problems({ path: 'team.zip' })).toEqual([
    `team.zip/team-main/${AGENT} warning client/invalid-value`,
  ]);
});

it('takes a linked folder’s skill for one item, which the clients of both paths load', async () => {
  const { root, printed, problems } = checkout({
    '.agents/skills/tidy/SKILL.md': described('tidy'),
    [AGENT]: described('a', 'skills: [tidy]'),
  });
  symlinkSync('../.agents/skills', join(root, '.claude/skills'));
  const { stdout } = await printed(() => list([root], { format: 'json' }));
  expect(JSON.parse(stdout).items.filter(({ kind }) => kind === 'skill')).toMatchObject([
    { loadedBy: expect.arrayContaining(['claude-code', 'codex']) },
  ]);
  expect(await problems()).toEqual([]);
});

it('prints no secret, whatever else is wrong on its line', async () => {
  const server = { env: { DB_PASSWORD: 'swordfish' } };
  const { check } = checkout({ '.cursor/mcp.json': JSON.stringify({ mcpServers: { server } }) });
  const { stdout } = await check();
  expect(stdout).toMatch(/mcp\/incomplete-server[^]*secret\/plain-text/);
  expect(stdout).not.toContain('swordfish');
});
