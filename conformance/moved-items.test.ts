import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { CLIENTS } from './clients';
import { runInRepository } from './run-client';

const hook = (command, matcher) => [{ matcher, hooks: [{ type: 'command', command }] }];
const SET_UP = {
  'CLAUDE.md': 'Mind the heron.\n',
  '.claude/agents/tester.md': markdown('name: tester\ndescription: Tests'),
  '.claude/skills/deploy/SKILL.md': markdown('name: deploy\ndescription: Deploys'),
  '.claude/commands/push.md': markdown('description: Pushes'),
  '.claude/settings.json': JSON.stringify({
    permissions: { deny: ['Bash(mkdir *)'] },
    hooks: {
      SessionStart: hook('touch "$CLAUDE_PROJECT_DIR/started"'),
      PreToolUse: hook('"$CLAUDE_PROJECT_DIR"/hooks/guard.sh', 'Bash'),
    },
  }),
  'hooks/guard.sh': '#!/bin/sh\nif grep -q guarded; then echo No >&2; exit 2; fi\n',
  '.mcp.json': JSON.stringify({
    mcpServers: {
      records: {
        command: 'node',
        args: [resolve('conformance/mcp-server.mjs')],
        env: { SEARCHED: '${PATH}' },
      },
    },
  }),
};

function moveTo(target) {
  const moved = project();
  const flags = '--allow-widening --format json'.split(' ');
  const exported = project(SET_UP).run(
    'export',
    '.',
    '--to',
    target,
    '--out',
    moved.root,
    ...flags,
  );
  return { ...moved, report: exported.json().report };
}

it.each([
  { name: 'Claude Code', args: '-p go --permission-mode default --allowedTools Bash' },
  { name: 'Copilot CLI', args: '-s -p go --allow-all-tools', loses: ['settings'] },
  // The hooks are this test's own, and nobody is there to approve them.
  { name: 'Codex subagent', args: 'exec -s workspace-write --dangerously-bypass-hook-trust go' },
  {
    name: 'Gemini CLI',
    args: '-m gemini-2.5-flash --approval-mode yolo -p go',
    loses: ['settings'],
  },
  { name: 'OpenCode', args: 'run --title go --auto go', loses: ['hook'] },
])(
  '$name follows moved instructions, rules, hooks and servers',
  async ({ name, args, loses = [] }) => {
    const client = CLIENTS.find((one) => one.name === name);
    const { root, report } = moveTo(client.target);
    const calls = ['touch free', 'touch guarded', 'mkdir denied'].map(client.shell);
    const requests = [];
    await runInRepository(client, root, args.split(' '), (request, body) => {
      requests.push(body);
      return request.tools.length > 0 ? calls.shift() : undefined;
    });

    expect(JSON.stringify(requests)).toContain('Mind the heron.');
    expect(JSON.stringify(requests)).toMatch(/mcp__records__lookup|Pretends to lookup/);
    const made = ['started', 'free', 'guarded', 'denied'].filter((file) =>
      existsSync(join(root, file)),
    );
    expect(made).toEqual([
      ...(loses.includes('hook') ? ['free', 'guarded'] : ['started', 'free']),
      ...(loses.includes('settings') ? ['denied'] : []),
    ]);
    const widened = report.filter(({ status }) => status === 'widened').map(({ item }) => item);
    expect(widened).toEqual(expect.arrayContaining(loses));
  },
);

it('packs a plugin that Claude Code finds no fault with', async () => {
  const { root } = moveTo('claude-plugin');
  const args = 'plugin validate --strict .'.split(' ');
  const { output } = await runInRepository(CLIENTS[0], root, args, () => undefined);
  expect(output).toMatch(/Validation passed$/m);
});
