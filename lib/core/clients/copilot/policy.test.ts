import { expect, it } from 'vitest';
import { answerIn, subject } from '@/lib/testing/answers';

// The right values are those of Copilot CLI 1.0.102.
it.each([
  ['Bash(A=1 cat notes.md | wc -l)', 'allow'],
  ['Bash(git tag v1)', 'allow'],
  ['Bash(cat ../notes.md)', 'ask'],
  ['Bash(cat notes.md > out.txt)', 'ask'],
  ['Bash(echo $(pwd))', 'ask'],
  ['Bash(touch a)', 'ask'],
  ['Write(a)', 'deny'],
])('for an agent that lists only `execute`, %s is %s', (call, answer) => {
  const files = { '.github/agents/subject.agent.md': subject('tools: [execute]') };
  expect(answerIn('copilot', files, call, 'subject')).toBe(answer);
});

it('ignores the denials in another client’s agent', () => {
  const files = { '.claude/agents/subject.md': subject('tools: Read\ndisallowedTools: Read') };
  expect(answerIn('copilot', files, 'Read(a)', 'subject')).toBe('allow');
});

it.each([
  ['', 'ask'],
  ['disable-model-invocation: true\n', 'deny'],
])('without a prompt, and with %j, a call that the list lacks is %s', (more, answer) => {
  const text = `---\nname: subject\ndescription: Reads\ntools: [read]\n${more}---\n\n`;
  const files = { '.github/agents/subject.agent.md': text };
  expect(answerIn('copilot', files, 'Write(a)', 'subject')).toBe(answer);
});
