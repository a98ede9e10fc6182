import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { filesOf, ossa, parents } from '@/lib/testing/roles';

const inRoles = (...roles) =>
  Object.fromEntries(Array.from(filesOf(...roles), ([path, text]) => [`roles/${path}`, text]));
const reader = (name, role = 'Go.') => ossa(name, { role, tools: { allowed: ['Read'] } });

function repository(files) {
  const folder = project(files);
  const exportTo = (targets, ...more) =>
    folder.run('export', 'roles', '--to', targets, '--out', '.', ...more);
  const snapshot = () => Object.fromEntries(folder.list().map((path) => [path, folder.read(path)]));
  return { ...folder, exportTo, snapshot, remove: (path) => rmSync(join(folder.root, path)) };
}

it('writes nothing that widens without a yes', () => {
  const { exportTo, list } = repository(inRoles(reader('a')));
  const refused = exportTo('claude-code,codex', '--format', 'json');
  expect([refused.status, list()]).toEqual([1, ['roles/a.role.yaml']]);
  expect(refused.json().report).toContainEqual({
    role: 'a',
    target: 'codex',
    field: '$.spec.tools.allowed',
    status: 'widened',
    detail: expect.any(String),
    item: 'agent',
    file: 'roles/a.role.yaml',
  });
  expect(exportTo('codex', '--allow-widening')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('codex -p'),
  });
});

it('writes nothing when a role has errors, and exits 2 for an unknown target', () => {
  const { exportTo, list } = repository(
    inRoles(reader('a'), ossa('b', { extends: parents('gone') })),
  );
  expect([exportTo('claude-code').status, exportTo('vim').status, list().length]).toEqual([
    1, 2, 2,
  ]);
});

it('shows drift with --check and --dry-run, and writes nothing then', () => {
  const { exportTo, write, snapshot } = repository(inRoles(reader('a')));
  exportTo('claude-code');
  expect(exportTo('claude-code', '--check').status).toBe(0);

  write(inRoles(reader('a', 'Stop.')));
  const before = snapshot();
  expect(exportTo('claude-code', '--check')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('.claude/agents/a.md'),
  });
  expect(exportTo('claude-code', '--dry-run')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('-Go.\n+Stop.'),
  });
  expect(snapshot()).toEqual(before);
});

describe('the user’s files', () => {
  const AGENT = '.claude/agents/a.md';

  it('are not overwritten without --force, whether foreign or edited since', () => {
    const { exportTo, read, write } = repository({ ...inRoles(reader('a')), [AGENT]: 'Mine' });
    expect([exportTo('claude-code').status, read(AGENT)]).toEqual([1, 'Mine']);
    expect(exportTo('claude-code', '--force').status).toBe(0);
    write({ [AGENT]: `${read(AGENT)}More` });
    expect(exportTo('claude-code').stderr).toContain('was edited since');
  });

  it('keep their entries and comments through a merge, and come back when the role goes', () => {
    const mine = {
      '.claude/settings.json': '{\n  // Mine\n  "hooks": {\n    "Stop": []\n  }\n}\n',
      'opencode.json': '{\r\n\t"theme": "x" /* mine */\r\n}\r\n',
      '.roomodes': '# Mine\ncustomModes:\n  - slug: mine # kept\n    groups: [read]\n',
      'AGENTS.md': '# Mine\n\nWords.\n',
    };
    const servers = [{ name: 'db', transport: 'stdio', command: 'db' }];
    const role = ossa('a', {
      role: 'Go.',
      hooks: { on_activate: 'up' },
      protocols: { mcp: { servers } },
    });
    const { exportTo, read, remove, snapshot } = repository({ ...mine, ...inRoles(role) });
    const targets = 'claude-code,opencode,roo,agents-md';

    expect(exportTo(targets).status).toBe(0);
    expect(Object.keys(mine).map(read)).toEqual(
      [
        /Mine[^]*SubagentStart/,
        /mine \*\/[^]*"db"|"db"[^]*mine/,
        /# kept[^]*slug: a/,
        /Words[^]*Go\./,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    const once = snapshot();
    exportTo(targets);
    expect(snapshot()).toEqual(once);

    remove('roles/a.role.yaml');
    expect(exportTo(targets).status).toBe(0);
    expect(snapshot()).toEqual(mine);
  });

  it('stop the whole export when one cannot be merged into', () => {
    const { exportTo, list } = repository({ ...inRoles(ossa('a')), '.roomodes': 'customModes: [' });
    expect([exportTo('claude-code,roo', '--force').status, list().length]).toEqual([1, 2]);
  });
});

it('removes only the files of a role that is gone', () => {
  const { exportTo, run, list, remove } = repository(
    inRoles(reader('a'), reader('b'), reader('c')),
  );
  exportTo('claude-code,gemini');
  remove('roles/c.role.yaml');
  run('export', 'roles/a.role.yaml', '--to', 'claude-code', '--out', '.');
  expect([list('.claude/agents'), list('.gemini/agents')]).toEqual([
    ['a.md', 'b.md'],
    ['a.md', 'b.md', 'c.md'],
  ]);
});

it('reads the receipts of version 1', () => {
  const receipts = readFileSync(new URL('fixtures/exported-v1.json', import.meta.url));
  const { exportTo, list } = repository({
    ...inRoles(reader('a')),
    '.rolesmith/exported.json': receipts,
    '.claude/agents/old.md': 'Old\n',
  });
  expect([exportTo('claude-code').status, list('.claude')]).toEqual([0, ['agents/a.md']]);
});

it('follows no link out of the project', () => {
  const [{ root, exportTo }, outside] = [repository(inRoles(reader('a'))), project()];
  mkdirSync(join(root, '.claude'));
  symlinkSync(outside.root, join(root, '.claude/agents'));
  expect([exportTo('claude-code', '--force').status, outside.list()]).toEqual([1, []]);
});

it('converts another tool’s files in place, and does not take its own output for input', () => {
  const { run, list } = project({
    '.claude/agents/a.md': markdown('name: a\ndescription: d\ntools: Read'),
  });
  for (const more of [[], [], ['--check']])
    expect(run('export', '.', '--to', 'copilot', '--out', '.', ...more).status).toBe(0);
  expect(list('.github')).toEqual(['agents/a.agent.md']);
});

it('flags what looks like a secret, without repeating it', () => {
  const secret = `ghp_${'a1'.repeat(18)}`;
  const { stderr } = repository(inRoles(reader('a', secret))).exportTo('claude-code');
  expect([stderr.includes('a GitHub token'), stderr.includes(secret)]).toEqual([true, false]);
});

it('reads the user’s entries of a shared file as input, and not its own', () => {
  const { run, list, read } = repository({
    ...inRoles(ossa('a')),
    '.roomodes': 'customModes:\n  - {slug: mine, groups: []}\n',
    'AGENTS.md': 'Mine.\n',
  });
  for (const more of [[], [], ['--check']]) {
    expect(
      run('export', '.', '--to', 'roo,gemini,agents-md', '--out', '.', '--allow-widening', ...more)
        .status,
    ).toBe(0);
  }
  expect([list('.gemini'), read('AGENTS.md').match(/Mine\./g)]).toEqual([
    ['agents/a.md', 'agents/mine.md'],
    ['Mine.'],
  ]);
});

it.each([
  ['AGENTS.md', 'agents-md', (text) => text.replace(/<!-- rolesmith:end.*/, '')],
  ['.roomodes', 'roo', (text) => `${text}broken: [`],
])('blames %s, and not its folder, when its own parts cannot be told', (path, target, damage) => {
  const { run, read, write } = repository(inRoles(ossa('a')));
  const exportAll = () => run('export', '.', '--to', target, '--out', '.', '--allow-widening');
  exportAll();
  const damaged = damage(read(path));
  write({ [path]: damaged });
  const { status, stderr } = exportAll();
  const blamed = Array.from(stderr.matchAll(/^error: ([^\s:]+)/gm), ([, name]) => name);
  expect([status, new Set(blamed), read(path)]).toEqual([1, new Set([path]), damaged]);
});

it('writes two names for one file as one', () => {
  const rule = ossa('rule', { role: 'Always.' }, { rolesmith: { type: 'always-rule' } });
  const { root, exportTo, read } = repository({
    ...inRoles(rule, ossa('a', { role: 'Go.' })),
    'AGENTS.md': '',
  });
  symlinkSync('AGENTS.md', join(root, 'GEMINI.md'));
  exportTo('gemini,agents-md');
  expect(read('GEMINI.md').match(/Always\.|Go\./g)).toEqual(['Go.', 'Always.']);
});

it('notices an edited hook, and keeps the user’s comment and hook when its own goes', () => {
  const HOOKS = '.cursor/hooks.json';
  const { exportTo, read, write } = repository({
    ...inRoles(ossa('a', { hooks: { post_save: 'tidy' } })),
    [HOOKS]:
      '{\n  "hooks": {\n    "afterFileEdit": [\n      {"command": "mine"} // why\n    ]\n  }\n}\n',
  });
  exportTo('cursor');
  const exported = read(HOOKS);
  write({ [HOOKS]: exported.replace('tidy', 'tidier') });
  expect(exportTo('cursor').stderr).toContain('was edited or removed');

  write({ [HOOKS]: exported, ...inRoles(ossa('a')) });
  exportTo('cursor');
  expect(
    ['// why', '"mine"', '"version"', 'tidy'].map((text) => read(HOOKS).includes(text)),
  ).toEqual([true, true, true, false]);
});

it('does not change a server under a role that is not being exported', () => {
  const using = (name, command) =>
    ossa(name, { protocols: { mcp: { servers: [{ name: 'db', transport: 'stdio', command }] } } });
  const { exportTo, write, run } = repository(inRoles(using('a', 'old'), using('b', 'old')));
  exportTo('cursor');
  write(inRoles(using('a', 'new')));
  expect(run('export', 'roles/a.role.yaml', '--to', 'cursor', '--out', '.').stderr).toContain(
    'also used by `b`',
  );
});

it('names the agent’s own file when it holds a secret, and no manifest that does not exist', () => {
  const agent = markdown('name: a\ndescription: Acts', `Use ghp_${'a1'.repeat(18)}.`);
  const { stderr } = repository({ 'roles/agents/a.md': agent }).exportTo('copilot');
  expect(stderr).toMatch(/^warning: roles\/agents\/a\.md:5: This looks like a GitHub token.*\n$/);
});

it('exports an agent’s setting that JSON has no spelling for', () => {
  const agent = markdown('name: a\ndescription: Acts\nmaxTurns: .inf', 'Go.');
  const { exportTo, read } = repository({ 'roles/agents/a.md': agent });
  exportTo('claude-code');
  expect(read('.claude/agents/a.md')).toContain('maxTurns: .inf');
});
