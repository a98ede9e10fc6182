import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';

const SETTINGS = '.claude/settings.json';
const hooks = {
  PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'tools/guard.sh' }] }],
};
const settings = (permissions) => JSON.stringify({ permissions, hooks }, null, 2);
const SET_UP = {
  '.claude/agents/coder.md': markdown('name: coder\ndescription: Codes\ntools: Bash'),
  [SETTINGS]: settings({ deny: ['Bash(rm *)'] }),
  'tools/guard.sh': 'exit 2\n',
  '.gitignore': '*.local.json\n',
};

function repository(files) {
  const folder = project(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
      cwd: folder.root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const commit = (changes = {}) => {
    folder.write(changes);
    git('add', '.');
    git('commit', '--no-gpg-sign', '-m', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '--initial-branch=main');
  return { ...folder, git, commit };
}

it('can gives the answer, its line and the hooks, and permissions the matrix', () => {
  const { run } = project(SET_UP);
  expect(
    run('can', 'coder', 'Bash(touch ok && rm a)', '.', '--format', 'json').json(),
  ).toMatchObject({
    answer: 'deny',
    because: [{ file: SETTINGS, line: 4 }],
    guards: [{ file: SETTINGS, text: 'tools/guard.sh' }],
  });
  expect(run('can', 'coder', 'git push', '.')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is no call'),
  });
  expect(run('permissions', '.').stdout).toMatch(
    /^main +claude-code +allow .* ask\* .*\ncoder +claude-code +deny .* ask\* /m,
  );
});

it('can names the option for the client, where the answer depends on one', () => {
  const { run } = project({ ...SET_UP, '.gemini/settings.json': '{}' });
  expect(run('can', 'main', 'Bash(ls)', '.')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(
      'such as `claude-code`. The option for the client is --client.',
    ),
  });
});

it('--base compares with where the work left a branch, links included and personal files not', () => {
  const { run, root, git, commit, write } = repository({ ...SET_UP, 'AGENTS.md': 'Be brief.\n' });
  symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'));
  commit();
  git('branch', 'work');
  commit({ [SETTINGS]: settings({ deny: ['Bash'] }) });
  git('switch', 'work');
  write({ '.claude/settings.local.json': '{"permissions": {"allow": ["Bash"]}}' });
  const changed = () => run('diff', '--base', 'main', '--format', 'json').json();
  expect(changed()).toEqual({ roles: [], items: [], errors: [] });

  write({ 'tools/guard.sh': '' });
  expect(changed().items).toMatchObject([{ kind: 'file', file: 'tools/guard.sh', widened: true }]);
  expect(run('diff', '--base', 'gone')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no commit `gone`'),
  });
});

it('an agent that git comes to ignore is not taken for removed', () => {
  const inFolder = (folder) =>
    Object.entries(SET_UP).map(([path, text]) => [`${folder}/${path}`, text]);
  const { run } = project([
    ...inFolder('old'),
    ...inFolder('new'),
    ['new/.gitignore', 'coder.md\n'],
  ]);
  expect(run('diff', 'old', 'new', '--fail-on-widening')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('since git ignores it'),
  });
});

it('the action fetches the base, and reports on the pull request that first adds the files', () => {
  const origin = repository({ 'README.md': 'Hello.\n' });
  const base = origin.commit();
  origin.commit({
    ...SET_UP,
    '.claude/agents/a,b.md': markdown('name: odd\ndescription: Acts\nmodel: sonet\ntools: []'),
  });
  const { root, read } = project();
  origin.git('clone', '--depth=1', `file://${origin.root}`, join(root, 'checkout'));
  const act = (more) =>
    spawnSync('bash', [resolve('scripts/action.sh')], {
      cwd: join(root, 'checkout'),
      encoding: 'utf8',
      env: { ...process.env, BASE: base, GITHUB_STEP_SUMMARY: join(root, 'summary'), ...more },
    });

  const { status, stdout } = act({ PAGE: join(root, 'review.html') });
  expect(read('review.html')).toMatch(/<h3>coder .*?gains access/);
  expect(status).toBe(1);
  expect(stdout).toContain('::warning file=.claude/agents/a%2Cb.md,line=4,');
  expect(stdout).toContain(
    '::error file=.claude/agents/coder.md,line=1,title=coder gains access::A new agent',
  );
  expect(read('summary')).toMatch(/## Problems[^]*sonet[^]*### Widenings[^]*`coder` \(added\)/);
  expect(act({ FAIL_ON_WIDENING: 'false' }).status).toBe(0);
});
