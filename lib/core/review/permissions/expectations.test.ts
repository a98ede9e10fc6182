import { expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../../language/analysis';
import { readConfiguration } from '../../workspace/configuration';
import { withExpectation } from '../../workspace/expectation';
import { expectationProblems } from './expectations';

const agents = (tools) =>
  Object.entries(tools).map(([name, list]) => [
    `.claude/agents/${name}.md`,
    markdown(`name: ${name}\ndescription: Works\ntools: ${list}`),
  ]);

function broken(entry, tools, permissions = {}) {
  const files = [
    ...agents(tools),
    ['.claude/settings.json', JSON.stringify({ permissions })],
    ['rolesmith.config.yaml', `expect:\n  - ${entry}\n`],
  ];
  return expectationProblems(new Analysis(new Map(files))).map(
    ({ file, line, message }) => `${file}:${line} ${message}`,
  );
}

const NEVER_WRITES = '{agents: "*-reviewer", never: write}';

it('holds for an agent without a tool that writes', () => {
  expect(broken(NEVER_WRITES, { 'go-reviewer': 'Read', coder: 'Bash' })).toEqual([]);
});

it('shows the delegate through which an agent writes', () => {
  const [problem, ...others] = broken(NEVER_WRITES, {
    'go-reviewer': 'Read, Agent(coder)',
    coder: 'Write',
  });
  expect(problem).toMatch(
    /^\.claude\/agents\/go-reviewer\.md.*`go-reviewer` may call `coder`, and for `coder` in Claude Code the answer to `Write` is `ask`/,
  );
  expect(others).toEqual([]);
});

it.each([
  [{}, 0],
  [{ allow: ['Bash(git *)'] }, 2],
  [{ allow: ['Bash(* main)'] }, 2],
  [{ allow: ['Bash(git *)'], ask: ['Bash(git push *)'] }, 0],
  [{ allow: ['Bash(git *)'], deny: ['Bash(git push --force)'] }, 2],
])('with %j, %i agents may force a push unasked', (permissions, amount) => {
  const problems = broken(
    'never_unasked: Bash(git push --force*)',
    { coder: 'Bash', reader: 'Read' },
    permissions,
  );
  expect(problems).toHaveLength(amount);
  for (const problem of problems) expect(problem).toContain('is allowed (.claude/settings.json:1)');
});

it('says when an agent has lost what it needs', () => {
  expect(broken('{agents: coder, can: Bash(npm test)}', { coder: 'Bash' })).toEqual([]);
  expect(
    broken('{agents: coder, can: Bash(npm test)}', { coder: 'Bash' }, { deny: ['Bash(npm *)'] }),
  ).toHaveLength(1);
});

it.each([
  ['{never: writing}', 'is nothing that an agent does'],
  ['{never: bash(rm *)}', 'is nothing that an agent does'],
  ['{agents: a}', 'expects nothing'],
  ['{never: write, client: claude}', 'There is no client'],
])('refuses %s', (entry, message) => {
  expect(readConfiguration(`expect:\n  - ${entry}\n`).problems).toMatchObject([
    { line: 2, message: expect.stringContaining(message) },
  ]);
});

it.each(['', '# Ours\nexclude: [a] # old\n', 'expect:\n  - never: run\n'])(
  'adds one to %j, and keeps the rest',
  (text) => {
    const added = withExpectation(text, { agents: '*: a', kind: 'never', what: 'Bash' });
    expect(added.startsWith(text)).toBe(true);
    expect(readConfiguration(added).expectations.at(-1)).toMatchObject({
      agents: '*: a',
      kind: 'never',
      what: 'Bash',
    });
  },
);
