import { expect, it } from 'vitest';
import { answerIn, subject } from '@/lib/testing/answers';

// The right values are those of Cursor's documentation.
const FILES = {
  '.cursor/cli.json': {
    permissions: { allow: ['Shell(git)', 'Shell(rm)'], deny: ['Shell(rm)', 'Write(**/*.key)'] },
  },
  '.cursor/permissions.json': { mcpAllowlist: ['db:get'] },
  '.cursor/agents/subject.md': subject('readonly: true'),
};

it.each([
  ['main', 'Bash(git push)', 'allow'],
  ['main', 'Bash(rm a)', 'deny'],
  ['main', 'Bash(make)', 'ask'],
  ['main', 'Write(src/a.key)', 'deny'],
  ['main', 'mcp__db__get', 'allow'],
  ['main', 'mcp__db__drop', 'ask'],
  ['subject', 'Write(a)', 'deny'],
])('for %s, %s is %s', (agent, call, answer) => {
  expect(answerIn('cursor', FILES, call, agent)).toBe(answer);
});
