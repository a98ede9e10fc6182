import { expect, it } from 'vitest';
import { answerIn, subject } from '@/lib/testing/answers';

// The right values are those of OpenCode 1.19.5.
it.each([
  [{ bash: { '*': 'ask', 'git *': 'allow' } }, 'Bash(git push)', 'allow'],
  [{ bash: { 'git *': 'allow', '*': 'ask' } }, 'Bash(git push)', 'ask'],
  [{ bash: { 'rm *': 'deny' } }, 'Bash(echo $(rm a))', 'deny'],
  [{ bash: { 'rm *': 'deny' } }, 'Bash(A=1 rm a)', 'allow'],
  [{ write: 'deny' }, 'Write(a)', 'allow'],
  [{}, 'Read(src/.env)', 'ask'],
  [{ read: 'allow' }, 'Read(.env)', 'allow'],
  [{}, 'Bash(cat ../beside/a)', 'ask'],
  [{ external_directory: { '../beside/*': 'allow' } }, 'Read(../beside/a)', 'ask'],
  [{ external_directory: { '/far/*': 'deny' } }, 'Read(/far/a)', 'deny'],
])('with the permissions %j, %s is %s', (permission, call, answer) => {
  expect(answerIn('opencode', { 'opencode.json': { permission } }, call)).toBe(answer);
});

it('keeps a key in the place that it has in the first file', () => {
  const files = {
    'opencode.json': { agent: { subject: { permission: { '*': 'deny' } } } },
    '.opencode/agents/subject.md': subject('permission:\n  bash: allow\n  "*": deny'),
  };
  expect(answerIn('opencode', files, 'Bash(ls)', 'subject')).toBe('allow');
});

it('lets a later file’s patterns replace an earlier file’s one answer', () => {
  const files = {
    'opencode.json': { permission: { bash: 'deny' } },
    '.opencode/opencode.json': { permission: { bash: { 'rm *': 'ask' } } },
  };
  expect(answerIn('opencode', files, 'Bash(ls)')).toBe('allow');
});

it.each([
  [{}, 'deny'],
  [{ edit: 'ask' }, 'ask'],
])('with %j in the project, a file for `plan` has %s for changes', (permission, answer) => {
  const files = {
    'opencode.json': { permission },
    '.opencode/agents/plan.md': '---\ndescription: Plans.\n---\nPlan.\n',
  };
  expect(answerIn('opencode', files, 'Write(a)', 'plan')).toBe(answer);
});

it.each([
  [1, 'task', 'deny'],
  [2, '"*"', 'deny'],
  [2, 'task', 'allow'],
])(
  'at the depth %i, a subagent that allows %s has %s for calling another',
  (depth, key, answer) => {
    const files = {
      'opencode.json': { subagent_depth: depth },
      '.opencode/agents/subject.md': subject(`mode: subagent\npermission:\n  ${key}: allow`),
    };
    expect(answerIn('opencode', files, 'Agent(helper)', 'subject')).toBe(answer);
  },
);
