import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { exportTo, readMarkdown } from '@/lib/testing/exports';
import { importOne, markdown } from '@/lib/testing/imports';
import { ossa } from '@/lib/testing/roles';
import { commitGuard } from '../commit-guard';

const ALLOW = '{"permission":"allow"}\n';

const hooksIn = (target, hooks, file = 'hooks.json') =>
  JSON.parse(exportTo(target, ossa('a', { hooks })).texts[`.${target}/${file}`]).hooks;

function run({ command }, call = '') {
  const input = JSON.stringify({ command: call });
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { input, encoding: 'utf8' });
  return [status, stdout, stderr];
}

it.each([
  ['false', 'ls', 0, ALLOW],
  ['echo fine', 'git commit -m a', 0, ALLOW],
  ['false', 'git -C . commit', 2, ''],
])('answers Cursor for pre_commit %j before %j', (pre_commit, call, status, answer) => {
  const [entry] = hooksIn('cursor', { pre_commit }).beforeShellExecution;
  expect(run(entry, call).slice(0, 2)).toEqual([status, answer]);
  expect(new RegExp(entry.matcher).test(call)).toBe(call !== 'ls');
});

it('keeps plain text off standard output where JSON is needed', () => {
  const hooks = { on_activate: "echo 'up' # it", on_deactivate: 'echo down' };
  const { subagentStart, subagentStop } = hooksIn('cursor', hooks);
  expect(run(subagentStart[0])).toEqual([0, ALLOW, 'up\n']);
  expect(run(subagentStop[0])).toEqual([0, '{}\n', 'down\n']);
  expect(run(hooksIn('codex', hooks).SubagentStop[0].hooks[0])).toEqual([0, '{}\n', 'down\n']);
});

it('does not block an agent whose on_activate fails', () => {
  expect(run(hooksIn('cursor', { on_activate: 'exit 2' }).subagentStart[0])[0]).toBe(1);
});

it('gives pre_commit time where the client would not', () => {
  const hooks = { pre_commit: 'test' };
  const { files } = exportTo('copilot', ossa('a', { hooks }));
  expect(readMarkdown(files[0].text).fields.hooks.PreToolUse[0].timeout).toBe(600);
  expect(hooksIn('gemini', hooks, 'settings.json').BeforeTool[0].hooks[0].timeout).toBe(600_000);
});

it.each(['claude-code', 'copilot', 'cursor', 'codex', 'gemini'])(
  'says what %s does with a slow pre_commit',
  (target) => {
    const { report } = exportTo(target, ossa('a', { hooks: { pre_commit: 'test' } }));
    expect(report.find(({ field }) => field.endsWith('pre_commit')).detail).toContain('over 600 s');
  },
);

it('still reads a guard that was written for Copilot without a timeout', () => {
  const hooks = {
    PreToolUse: [{ type: 'command', command: commitGuard('test'), matcher: 'Bash' }],
  };
  const text = markdown(stringify({ description: 'd', hooks }));
  expect(importOne('.github/agents/a.agent.md', text).role.spec.hooks).toEqual({
    pre_commit: 'test',
  });
});
