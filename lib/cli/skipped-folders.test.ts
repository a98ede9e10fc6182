import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { project, ROLESMITH } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { roleText } from '@/lib/testing/served-folder';

const AGENT = markdown('name: a\ndescription: Looks through the code');

/** Root reads every folder, unless it gives up the right to. */
const AS_A_USER =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];

function closing({ root }, folder) {
  chmodSync(join(root, folder), 0);
  onTestFinished(() => chmodSync(join(root, folder), 0o755));
  const [program, ...first] = [...AS_A_USER, process.execPath, ROLESMITH];
  return (...args) => spawnSync(program, [...first, ...args], { cwd: root, encoding: 'utf8' });
}

it('passes over ignored folders and worktrees', () => {
  const { run } = project({
    '.gitignore': 'dist/\n.venv/\n',
    '.claude/agents/a.md': AGENT,
    '.claude/worktrees/fix/.claude/agents/a.md': AGENT,
    'dist/roles/b.role.yaml': 'kind: [',
    '.venv/lib/b.role.yaml': 'kind: [',
  });
  const { status, json } = run('list', '.', '--format', 'json');
  expect([status, json().items.map(({ file }) => file)]).toEqual([0, ['.claude/agents/a.md']]);
});

it('names a folder that it cannot read, and goes on', () => {
  const run = closing(project({ '.claude/agents/a.md': AGENT, 'pgdata/base': '' }), 'pgdata');
  for (const command of ['graph .', 'diff . . --fail-on-widening', 'share .', 'import . --out o'])
    expect(run(...command.split(' ')).status, command).toBe(0);
  expect(run('validate', '.claude', '.')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pgdata\/.*It cannot be read/),
  });
});

it('fails where the folder is one for agents', () => {
  const run = closing(project({ '.claude/agents/a.md': AGENT }), '.claude/agents');
  expect(run('validate', '.')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('file/unreadable'),
  });
});

it('does not take the roles in such a folder for deleted', () => {
  const repository = project({ 'a.role.yaml': roleText('a'), 'team/b.role.yaml': roleText('b') });
  const command = 'export . --to claude-code --out .'.split(' ');
  repository.run(...command);
  expect(closing(repository, 'team')(...command).status).toBe(0);
  expect(repository.list('.claude/agents')).toEqual(['a.md', 'b.md']);
});
