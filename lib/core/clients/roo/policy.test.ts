import { expect, it } from 'vitest';
import { answerIn } from '@/lib/testing/answers';

// The right values are those of Roo Code's source.
const groups = ['mcp', ['edit', { fileRegex: '\\.md$' }]];
const FILES = {
  '.roomodes': {
    customModes: [{ slug: 'writer', name: 'Writer', roleDefinition: 'Write.', groups }],
  },
  '.roo/mcp.json': {
    mcpServers: { db: { command: 'db', alwaysAllow: ['get'], disabledTools: ['drop'] } },
  },
};

it.each([
  ['Write(docs/a.md)', 'ask'],
  ['Write(a.ts)', 'deny'],
  ['Bash(ls)', 'deny'],
  ['Agent(code)', 'ask'],
  ['mcp__db__get', 'allow'],
  ['mcp__db__drop', 'deny'],
])('in a mode that edits Markdown, %s is %s', (call, answer) => {
  expect(answerIn('roo', FILES, call, 'writer')).toBe(answer);
});
