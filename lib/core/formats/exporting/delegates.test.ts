import { describe, expect, it } from 'vitest';
import { exportTo, readMarkdown } from '@/lib/testing/exports';
import { importFiles, markdown } from '@/lib/testing/imports';
import { ossa } from '@/lib/testing/roles';
import { Analysis } from '../../language/analysis';

const files = {
  '.github/agents/qa.agent.md': markdown('name: Test Lead\ndescription: d'),
  '.github/agents/dev.agent.md': markdown(
    'description: d\ntools: [read, agent]\nagents: [Test Lead]',
  ),
};

describe.each([
  ['a client’s files', () => new Analysis(new Map(Object.entries(files)))],
  ['imported roles', () => new Analysis(new Map(importFiles(files).changes))],
])('a list of agents in %s', (_, analysis) => {
  it('delegates in Claude Code, which holds only a main agent to it', () => {
    const { texts, report } = exportTo('claude-code', analysis());
    expect(readMarkdown(texts['.claude/agents/dev.md']).fields.tools).toBe(
      'Read, Agent(test-lead)',
    );
    expect(report.filter(({ status }) => status === 'widened')).toMatchObject([
      { role: 'dev', detail: expect.stringContaining('only under `--agent`') },
    ]);
  });

  it('names the exported agent in OpenCode', () => {
    const { texts } = exportTo('opencode', analysis());
    const { task } = readMarkdown(texts['.opencode/agents/dev.md']).fields.permission;
    expect(task).toEqual({ '*': 'deny', 'test-lead': 'allow' });
  });
});

it('delegates in Copilot by display name, and not to an agent that is denied', () => {
  const { texts, statuses } = exportTo(
    'copilot',
    ossa('test-lead', {}, { copilot: { name: 'Test Lead' } }),
    ossa('a', { tools: { allowed: ['Read', 'Agent(test-lead, b)'], denied: ['Agent(b)'] } }),
  );
  expect(readMarkdown(texts['.github/agents/a.agent.md']).fields).toMatchObject({
    tools: ['read', 'agent'],
    agents: ['Test Lead'],
  });
  expect(statuses.denied).toBe('widened');
});
