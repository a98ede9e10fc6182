import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { roleText } from '@/lib/testing/served-folder';

const REVIEWER = '.claude/agents/core/reviewer.md';
const agent = (name, tools = 'Read, Bash') =>
  markdown(`name: ${name}\ndescription: Acts\ntools: ${tools}`);
const under = (folder, files) =>
  Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]);
const listed = ({ run }, ...more) =>
  run('list', '--format', 'json', ...more)
    .json()
    .items.map(({ client, name }) => `${client} ${name}`);

it('lists a skill in .agents/skills as shared', () => {
  const { run } = project({
    '.agents/skills/deploy/SKILL.md': markdown('name: deploy\ndescription: Deploys'),
  });
  expect(run('list').stdout).toMatch(/^skill +deploy +shared /m);
});

it('says that an export to `.` changed this folder', () => {
  const { run } = project({ [REVIEWER]: agent('reviewer') });
  const { stdout } = run('export', '.', '--to', 'agents-md', '--out', '.', '--allow-widening');
  expect(stdout).toContain('1 file changed in this folder.');
});

describe('what counts', () => {
  it.each([
    ['a page without a header', 'docs/agents/overview.md', '# Overview'],
    ['a test’s description', 'tests/agents/case.md', agent('case')],
    ['a translation', 'docs/zh-CN/agents/reviewer.md', agent('reviewer')],
    [
      'a workflow',
      '.github/workflows/triage.md',
      markdown('on: issues\npermissions:\n  contents: read'),
    ],
    [
      'a workflow in YAML',
      '.github/workflows/ci.yml',
      'on: push\npermissions:\n  contents: read\n',
    ],
    [
      'an unknown client’s agent',
      '.kiro/agents/k.md',
      markdown('name: k\ndescription: K\nallowedTools: [read]'),
    ],
    [
      'a Kubernetes role',
      'deploy/role.yaml',
      'apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\n',
    ],
  ])('%s is no agent, and fails no check', (_, path, text) => {
    const files = { [REVIEWER]: agent('reviewer') };
    const repository = project([
      ...under('base', files),
      ...under('head', { ...files, [path]: text }),
    ]);
    expect(listed(repository, 'head')).toEqual(['claude-code reviewer']);
    expect(repository.run('validate', 'head').stdout).toContain('0 errors, 0 warnings');
    expect(repository.run('diff', 'base', 'head', '--format', 'json').json().roles).toEqual([]);
  });

  it('follows `include` and `exclude`', () => {
    const repository = project({
      [REVIEWER]: agent('reviewer'),
      '.claude/agents/old/gone.md': agent('gone'),
      'drafts/next.md': agent('next'),
      'rolesmith.config.yaml': 'include: [drafts/**]\nexclude: [.claude/agents/old/**]\n',
    });
    expect(listed(repository)).toEqual(['claude-code reviewer', 'claude-code next']);
  });

  it('keeps the names of namesakes in different clients', () => {
    const repository = project({
      [REVIEWER]: agent('reviewer'),
      '.github/agents/reviewer.agent.md': agent('reviewer', '[read]'),
    });
    expect(listed(repository)).toEqual(['claude-code reviewer', 'copilot reviewer']);
    expect(repository.run('validate', '.').status).toBe(0);
  });
});

it('points problems and SARIF at the user’s own file and line', () => {
  const text = markdown(
    'name: a\ndescription: Acts\nallowedTools: Read',
    `One.\nUse ghp_${'a1'.repeat(18)}.`,
  );
  const { results } = project({ [REVIEWER]: text })
    .run('validate', '.', '--format', 'sarif')
    .json().runs[0];
  const places = results.map(({ locations: [{ physicalLocation }] }) => [
    physicalLocation.artifactLocation.uri,
    physicalLocation.region.startLine,
  ]);
  expect(places).toEqual([
    [REVIEWER, 4],
    [REVIEWER, 7],
  ]);
});

it('names a changed field as the agent’s own file does', () => {
  const changed = markdown('name: a\ndescription: Acts\ntools: Read, Bash\nmodel: opus', 'Rest.');
  const { run } = project([
    ...under('base', { [REVIEWER]: agent('a') }),
    ...under('head', { [REVIEWER]: changed }),
  ]);
  const [{ changes }] = run('diff', 'base', 'head', '--format', 'json').json().roles;
  expect(changes.map(({ detail }) => detail)).toEqual([
    expect.stringMatching(/^The prompt changes/),
    '`model` is set to `opus`.',
  ]);
});

it('finds an action that OpenCode does not have', () => {
  const { run } = project({
    'opencode.json': '{"agent": {"a": {"permission": {"bash": "Allow"}}}}',
  });
  expect(run('validate', '.', '--format', 'json').json().errors).toMatchObject([
    { rule: 'client/invalid-value', field: '$.permission.bash' },
  ]);
});

describe('the fix for OpenCode’s misspelt `permissions`', () => {
  const rules = '{bash: {tsc: allow, "*": deny}}';
  it.each([
    ['.opencode/agents/a.md', markdown(`description: Acts\npermissions: ${rules}`)],
    ['a.role.yaml', `${roleText('a')}extensions:\n  opencode:\n    permissions: ${rules}\n`],
  ])('keeps `tsc` allowed and the rest denied, in %s', (path, text) => {
    const { run } = project([
      ...under('base', { [path]: text }),
      ...under('head', { [path]: text }),
    ]);
    run('validate', 'head', '--fix');
    const { spec } = run('resolve', 'a', 'head', '--format', 'json').json();
    expect(spec.tools.allowed.filter((tool) => tool.startsWith('Bash'))).toEqual(['Bash(tsc)']);
    expect(spec.tools.denied ?? []).not.toContain('Bash');
    expect(run('diff', 'base', 'head', '--format', 'json').json().roles).toMatchObject([
      { widened: false },
    ]);
  });
});

describe('an export into the project', () => {
  it('never deletes a file that a person wrote', () => {
    const { root, run, read, write } = project({
      [REVIEWER]: agent('reviewer'),
      '.claude/agents/b.md': agent('b'),
    });
    expect(run('import', '.', '--out', 'roles').status).toBe(0);
    expect(run('export', 'roles', '--to', 'claude-code', '--out', '.').status).toBe(0);
    rmSync(join(root, 'roles'), { recursive: true });
    write({ 'roles/other.role.yaml': roleText('other') });
    expect(run('export', 'roles', '--to', 'claude-code', '--out', '.').status).toBe(0);
    expect([read(REVIEWER), read('.claude/agents/b.md')]).toEqual([agent('reviewer'), agent('b')]);
  });

  it('changes an imported agent in its own file, and there only what differs', () => {
    const { run, read, write, list } = project({ [REVIEWER]: agent('reviewer') });
    run('import', '.', '--out', 'roles');
    run('export', 'roles', '--to', 'claude-code', '--out', '.');
    write({
      'roles/reviewer.role.yaml': read('roles/reviewer.role.yaml').replace(/\n +- Bash|, Bash/, ''),
    });
    expect(run('export', 'roles', '--to', 'claude-code', '--out', '.').status).toBe(0);
    expect([list('.claude'), read(REVIEWER)]).toEqual([
      ['agents/core/reviewer.md'],
      agent('reviewer', 'Read'),
    ]);
  });

  it('gives its own client no rule of another’s, unless that is named', () => {
    const { run, list } = project({
      [REVIEWER]: agent('reviewer'),
      '.cursor/rules/style.mdc': markdown('alwaysApply: true'),
    });
    expect(run('export', '.', '--to', 'claude-code', '--out', '.', '--check').status).toBe(0);
    run('export', '.cursor/rules/style.mdc', '--to', 'claude-code', '--out', '.');
    const written = list();
    expect(written.length).toBeGreaterThan(2);
    run('export', '.', '--to', 'claude-code', '--out', '.');
    expect(list()).toEqual(written);
  });
});

describe('edit', () => {
  const files = {
    [REVIEWER]: agent('reviewer').replaceAll('\n', '\r\n'),
    '.github/agents/checker.agent.md': agent('checker', "['read', 'execute'] # few"),
    '.opencode/agents/lead.md': markdown('description: Acts'),
    '.codex/agents/coder.toml':
      'name = "coder"\ndescription = "Acts"\ndeveloper_instructions = """\nDo the work.\n"""\n',
  };
  const textsOf = ({ read }) => Object.keys(files).map(read);

  it('denies a tool in each client’s own words', () => {
    const repository = project(files);
    expect(repository.run('edit', '.', '--role', '*', '--deny', 'Bash').status).toBe(0);
    expect(textsOf(repository)).toEqual([
      files[REVIEWER].replace(', Bash', ''),
      agent('checker', "['read'] # few"),
      markdown('description: Acts\npermission:\n  bash: deny'),
      expect.stringContaining('shell_tool = false'),
    ]);
  });

  it('replaces text as `sed` would, and only in prompts', () => {
    const repository = project(files);
    repository.run('edit', '.', '--role', '*', '--replace', 'ct', '--with', 'x');
    repository.run('edit', '.', '--role', '*', '--replace', 'the work', '--with', '$& it');
    expect(textsOf(repository)).toEqual(
      Object.values(files).map((text) => text.split('the work').join('$& it')),
    );
  });

  it.each([
    [['--role', '*', '--set', 'model=opus', '--dry-run'], 0, '+model: opus'],
    [['--role', 'nobody', '--deny', 'Bash'], 1, 'No agent matches'],
    [['--role', '*', '--deny', 'Bsah'], 2, 'Did you mean `Bash`'],
    [['--role', 'reviewer', '--set', 'permissionMode=sometimes'], 1, REVIEWER],
  ])('writes nothing for %j', (args, status, text) => {
    const repository = project(files);
    const result = repository.run('edit', '.', ...args);
    expect([result.status, result.stdout + result.stderr]).toEqual([
      status,
      expect.stringContaining(text),
    ]);
    expect(textsOf(repository)).toEqual(Object.values(files));
  });
});
