import { expect, it } from 'vitest';
import { analyse, ossa } from '@/lib/testing/roles';
import { compareRoles } from './compare';

const widens = (before, after) =>
  compareRoles(analyse(before), analyse(after)).some(({ widened }) => widened);
const guard = [{ matcher: 'Bash', hooks: [{ type: 'command', command: './check' }] }];
const served = (settings) => ({ mcp_servers: { s: { url: 'u', ...settings } } });
const bash = (rules) => ({ permission: { bash: rules } });

it.each([
  ['codex', { default_permissions: ':read-only' }, { default_permissions: ':workspace' }],
  ['codex', { sandbox_workspace_write: { exclude_slash_tmp: true } }, {}],
  ['codex', {}, { sandbox_workspace_write: { writable_roots: ['/'] } }],
  ['codex', { shell_environment_policy: { inherit: 'none' } }, {}],
  ['codex', { web_search: 'cached' }, { web_search: 'live' }],
  ['codex', { features: { apps: false } }, { features: { apps: true } }],
  ['codex', served({ disabled_tools: ['a'] }), served({ disabled_tools: ['a'], env: { A: '' } })],
  ['claude-code', { isolation: 'worktree' }, {}],
  ['claude-code', { memory: 'local' }, { memory: 'user' }],
  ['opencode', { disable: true }, { disable: false }],
  ['opencode', bash({ '*': 'allow', 'rm *': 'ask' }), bash({ 'rm *': 'ask', '*': 'allow' })],
  ['opencode', bash({ 'a *': 'allow', '* -f': 'ask' }), bash({ '* -f': 'ask', 'a *': 'allow' })],
  ['opencode', bash({ '*': 'ask' }), bash({ '*': 'ask', 'rm *': 'allow' })],
  ['opencode', bash({ '*': 'ask', 'git log': 'allow' }), bash({ '*': 'ask', 'git *': 'allow' })],
  ['opencode', {}, { permission: { external_directory: 'allow' } }],
])('%s trusts more from %j to %j', (client, strict, loose) => {
  const [before, after] = [strict, loose].map((settings) => ossa('a', {}, { [client]: settings }));
  expect(widens(before, after)).toBe(true);
  // A server that loses a setting is another server.
  expect(widens(after, before)).toBe('mcp_servers' in strict);
});

it.each([
  ['codex', {}, { notify: ['sh'] }, true],
  ['codex', { notify: ['a', 'b'] }, { notify: ['b', 'a'] }, true],
  ['codex', { not_known_yet: 1 }, {}, true],
  ['codex', { default_permissions: 'mine' }, { default_permissions: ':workspace' }, true],
  ['codex', served({ startup_timeout_sec: 20 }), served({ startup_timeout_sec: 10 }), false],
  ['codex', served({ env: { READ_ONLY: '1' } }), {}, false],
  ['claude-code', { hooks: { PreToolUse: guard } }, {}, true],
  ['claude-code', { hooks: { PostToolUse: guard } }, {}, false],
  ['claude-code', { color: 'red' }, { color: 'blue', maxTurns: 9 }, false],
  [
    'opencode',
    bash({ 'a *': 'ask', 'b *': 'allow' }),
    bash({ 'b *': 'allow', 'a *': 'ask' }),
    false,
  ],
  ['opencode', bash({ 'rm *': 'ask' }), bash('deny'), false],
  ['our-catalogue', { owner: 'ann' }, { owner: 'bob' }, false],
])('%s from %j to %j widens: %s', (client, before, after, expected) => {
  const role = (settings) => ossa('a', {}, { [client]: settings });
  expect(widens(role(before), role(after))).toBe(expected);
});

it('counts the removal of a commit guard', () => {
  expect(widens(ossa('a', { hooks: { pre_commit: 'lint' } }), ossa('a'))).toBe(true);
});
