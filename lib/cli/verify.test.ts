import { execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MOCK_CLIENT, pathWith } from '@/lib/testing/mock-programs';
import { project, ROLESMITH } from '../testing/command-line';
import { markdown } from '../testing/imports';

const FILES = {
  '.claude/agents/runner.md': markdown(
    'name: runner\ndescription: Runs\ntools: Read, Bash\nmodel: opus',
  ),
  '.claude/agents/reader.md': markdown('name: reader\ndescription: Reads\ntools: Read'),
  '.claude/agents/broken.md': markdown('name: broken\ntools: Read'),
};

function withClient(script) {
  const temporary = project().root;
  const env = { PATH: pathWith(project().root, script), TMPDIR: temporary, SECRET_TOKEN: 'x' };
  return { ...project(FILES, env), env, leftovers: () => readdirSync(temporary) };
}

/** A client that hangs, and has started a process that can be told by its argument. */
function hanging() {
  const command = `sleep ${randomInt(1e6, 1e7)}`;
  const isAlive = () => execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).includes(command);
  return { ...withClient(`${command} &\nwait`), isAlive };
}

it('reports what each agent got, and exits 1 where that is not what Rolesmith says', () => {
  const { run, leftovers } = withClient(MOCK_CLIENT);
  const { status, json } = run('verify', '.', '--format', 'json');
  expect(json().agents).toMatchObject([
    { name: 'broken', client: 'claude-code', loaded: false, tools: [], agrees: true },
    { name: 'reader', loaded: true, tools: ['Read', 'Bash'], agrees: false },
    { name: 'runner', loaded: true, tools: ['Read', 'Bash'], agrees: true },
  ]);
  expect(json().leftOut).toEqual([{ file: '.claude/agents/runner.md', parts: ['model'] }]);
  expect([status, leftovers()]).toEqual([1, []]);
  expect(run('verify').stdout).toMatch(
    /^Claude Code 9\.9\.9\n[^]*DIFFERS {2}reader.*\n +It got the tool `Bash`/,
  );
});

it('takes a filter, and says whether the network was cut off', () => {
  const { run } = withClient(MOCK_CLIENT);
  const { status, stdout } = run('verify', '--agent', 'run*');
  expect(stdout).toMatch(/The network was (not )?cut off.*\n1 agent: 1 as Rolesmith says/);
  expect(status).toBe(0);
  expect(run('verify', '--agent', 'nobody').stderr).toContain('There is no agent called `nobody`');
});

it('gives the client no variable of the user’s', () => {
  const { stderr } = withClient('echo "token=$SECRET_TOKEN home=$HOME"; exit 3').run('verify');
  expect(stderr).toMatch(/token= home=.*rolesmith-verify-\w+\/home$/m);
});

it.each([
  ['is missing', undefined, 2, 'Claude Code is not installed: there is no `claude` on the PATH.'],
  [
    'fails',
    'echo No luck >&2; exit 3',
    1,
    'Claude Code exited with code 3 before it was done. It said: No luck',
  ],
  ['crashes', 'kill -9 $$', 1, 'Claude Code crashed with SIGKILL.'],
])('names a client that %s', (_how, script, code, line) => {
  const { run, leftovers } = withClient(script);
  const { status, stderr, json } = run('verify', '--format', 'json');
  expect(stderr).toContain(line);
  expect([status, json().agents, leftovers()]).toEqual([code, [], []]);
});

it('stops a client that hangs', () => {
  const { run, leftovers, isAlive } = hanging();
  const { status, stderr } = run('verify', '--timeout', '1');
  expect(stderr).toContain('Claude Code sent the model nothing for 1 second, and was stopped.');
  expect([status, leftovers(), isAlive()]).toEqual([1, [], false]);
});

it.each(['SIGINT', 'SIGKILL'])('leaves no process or folder after %s', async (signal) => {
  const { root, env, leftovers, isAlive } = hanging();
  const child = spawn(process.execPath, [ROLESMITH, 'verify'], { cwd: root, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  await expect.poll(isAlive, { timeout: 60_000 }).toBe(true);
  child.kill(signal);
  expect((await exited)[0]).toBe(signal === 'SIGINT' ? 130 : null);
  await expect.poll(() => [isAlive(), leftovers()], { timeout: 60_000 }).toEqual([false, []]);
});
