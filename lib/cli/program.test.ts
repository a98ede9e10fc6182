import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { filesOf, ossa, parents } from '@/lib/testing/roles';

const team = () =>
  project(
    filesOf(
      ossa('base', { tools: { denied: ['Bash'] } }),
      ossa('kid', { extends: parents('base') }),
    ),
  );

it.each([
  [[]],
  [['nope']],
  [['validate']],
  [['validate', 'absent']],
  [['validate', '.', '--format', 'xml']],
  [['serve', '--port', 'x']],
  [['import', '.']],
])('exits 2 for the call %j', (args) => {
  expect(team().run(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/\S/),
  });
});

describe('validate', () => {
  it('searches folders, passing over what is no role and links that loop', () => {
    const { root, write, run } = team();
    write({
      'package.json': '{}',
      'node_modules/x.role.yaml': '[',
      'k8s.yaml': 'apiVersion: rbac.authorization.k8s.io/v1\nkind: Role',
    });
    symlinkSync(root, join(root, 'loop'));
    expect(run('validate', '.')).toMatchObject({
      status: 0,
      stdout: '2 roles: 0 errors, 0 warnings\n',
    });
  });

  it('prints only JSON, also when it fails', () => {
    const [[, text]] = filesOf(ossa('a', { extends: parents('gone') }));
    const result = project({ '.hidden/a.yaml': Buffer.from(`\uFEFF${text}`, 'utf16le') }).run(
      'validate',
      '.',
      '--format',
      'json',
    );
    const place = { file: '.hidden/a.yaml', line: 7, column: 13, field: '$.spec.extends[0].role' };
    const error = {
      ...place,
      rule: 'extends/missing-parent',
      severity: 'error',
      message: expect.any(String),
    };
    expect([result.status, result.json()]).toEqual([
      1,
      { valid: false, schema_version: '1.0.0', errors: [error] },
    ]);
  });

  const FAULTY =
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: a}\nspec:\n\ttools: {denyed: [bash]} # why\n\textends: [{role: new}]\n';

  it('fixes one fault after another, and keeps the rest of the file and its encoding', () => {
    const { root, run, list } = project({ 'a.yaml': Buffer.from(`\uFEFF${FAULTY}`, 'utf16le') });
    expect([run('validate', '.', '--fix', '--format', 'json').json().errors, list()]).toEqual([
      [],
      ['a.yaml', 'new.role.yaml'],
    ]);
    expect(readFileSync(join(root, 'a.yaml'), 'utf16le')).toBe(
      `\uFEFF${FAULTY.replaceAll('\t', '  ').replace('denyed: [bash', 'denied: [Bash')}`,
    );
  });

  it('leaves a fix that would lift a parent’s limit', () => {
    const { run, write } = team();
    write(
      filesOf(ossa('kid', { extends: [{ role: 'base', overide: true }], tools: { denied: [] } })),
    );
    expect(run('validate', '.', '--fix', '--format', 'json').json().errors).toMatchObject([
      { rule: 'key/misspelt' },
    ]);
  });

  it('shows the source line, or gives SARIF', () => {
    const { run } = project({ 'a b.yaml': FAULTY.replaceAll('\t', '  ') });
    expect(run('validate', '.').stdout).toContain(
      '  5 |   tools: {denyed: [bash]} # why\n    |           ^^^^^^\n',
    );
    expect(run('validate', '.', '--format', 'sarif').json().runs[0].results[0]).toMatchObject({
      ruleId: 'key/misspelt',
      level: 'warning',
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'a%20b.yaml' },
            region: { startLine: 5, startColumn: 11 },
          },
        },
      ],
    });
  });

  it('fails on a folder without roles, and on a binary file', () => {
    const rule = (files) =>
      project(files).run('validate', '.', '--format', 'json').json().errors[0].rule;
    expect(rule({})).toBe('file/no-roles');
    expect(rule({ 'a.role.yaml': Buffer.from([1, 0, 0, 2]) })).toBe('file/unreadable');
  });
});

describe('resolve', () => {
  it('finds a parent beside its child', () => {
    const result = team().run('resolve', 'kid', 'kid.role.yaml', '--format', 'json');
    expect(result.json()).toEqual(ossa('kid', { tools: { denied: ['Bash'] } }));
  });

  it('prints no role whose parent is missing', () => {
    const result = project(filesOf(ossa('kid', { extends: parents('base') }))).run(
      'resolve',
      'kid',
      '.',
    );
    expect(result).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('`base`'),
    });
  });

  it('suggests a near name', () => {
    expect(team().run('resolve', 'bose', '.').stderr).toContain('Did you mean `base`?');
  });
});

describe('import', () => {
  const files = {
    '.claude/agents/a.md': markdown('name: a\ntools: Read'),
    '.codex/agents/b.toml': 'name = ',
  };

  it('writes the good files even when one fails', () => {
    const { run, list } = project(files);
    const result = run('import', '.', '--out', 'roles', '--format', 'json');
    expect([result.status, list('roles')]).toEqual([1, ['a.role.yaml']]);
    expect(result.json().files).toEqual([
      {
        file: '.claude/agents/a.md',
        format: 'claude-code',
        status: 'imported',
        roles: ['a'],
        notes: [],
      },
      {
        file: '.codex/agents/b.toml',
        format: 'codex',
        status: 'failed',
        roles: [],
        notes: [expect.stringContaining('Line 1')],
      },
    ]);
  });

  it('overwrites nothing, and adds nothing the second time', () => {
    const { run, list, read } = project({ ...files, 'roles/a.role.yaml': '# mine' });
    run('import', '.claude', '--out', 'roles');
    expect(run('import', '.claude', '--out', 'roles').status).toBe(0);
    expect([read('roles/a.role.yaml'), list('roles')]).toEqual([
      '# mine',
      ['a-2.role.yaml', 'a.role.yaml'],
    ]);
  });
});

it('tries an activation', () => {
  const { run } = project(
    filesOf(
      ossa('a', { activation: { file_patterns: ['*.ts'], env: { A: 'b=c' } } }),
      ossa('b', { activation: { command: '/b' } }),
    ),
  );
  expect(
    run(
      'activate',
      '.',
      '--file',
      'x.md',
      '--file',
      'src/x.ts',
      '--env',
      'A=b=c',
      '--format',
      'json',
    ).json().active,
  ).toEqual(['a']);
});
