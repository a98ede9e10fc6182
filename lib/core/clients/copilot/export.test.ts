import { expect, it } from 'vitest';
import { exportTo, readMarkdown } from '@/lib/testing/exports';
import { ossa } from '@/lib/testing/roles';

it('names a tool for both harnesses', () => {
  const { files } = exportTo('copilot', ossa('a', { tools: { allowed: ['Glob', 'WebFetch'] } }));
  expect(readMarkdown(files[0].text).fields.tools).toEqual([
    'glob',
    'web_fetch',
    'search/fileSearch',
    'web/fetch',
  ]);
});

it('reports what VS Code’s own harness does otherwise', () => {
  const { report, instructions } = exportTo(
    'copilot',
    ossa('a', {
      tools: { allowed: ['WebSearch'], skills: ['plan'] },
      hooks: { on_activate: 'up', on_deactivate: 'down', post_save: 'format' },
      protocols: { mcp: { servers: [{ name: 'db', transport: 'stdio', command: 'db' }] } },
    }),
  );
  const differing = report.filter(
    ({ status, detail }) => status === 'approximated' && detail.includes('VS Code'),
  );
  expect(differing.map(({ field }) => field.split('.').at(-1))).toEqual([
    'allowed',
    'skills',
    'on_deactivate',
    'post_save',
    'servers',
  ]);
  expect(instructions).toContainEqual(expect.stringContaining('chat.useCustomAgentHooks'));
});
