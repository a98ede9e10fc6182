import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { filesOf, mplp } from '@/lib/testing/roles';

const TEAM = resolve('examples/team');
const AGENTS = resolve('examples/agents.yaml');

it('assigns the example agents to the sample team', () => {
  const result = project().run('match', TEAM, '--agents', AGENTS, '--format', 'json');
  const { valid, order, roles } = result.json();
  expect([result.status, result.stderr, valid]).toEqual([0, '', true]);
  expect(order[1]).toEqual(['release-manager']);
  expect(Object.fromEntries(roles.map(({ name, agent }) => [name, agent]))).toMatchObject({
    'code-reviewer': 'auditor',
    'delivery-lead': 'planner',
    'docs-writer': 'scribe',
    'release-manager': 'builder',
  });
  expect(roles.at(-1).context).toContain('You require `security-reviewer` (agent `auditor`)');
});

it('searches, and lists tools and order, without agents', () => {
  const { run } = project();
  const { status, stdout } = run(
    'match',
    TEAM,
    '--capability',
    'release',
    '--category',
    'execution',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/recommended +status-page +Status page; priority 6/);
  expect(stdout).toContain('Activation order\n  1. security-reviewer\n  2. release-manager\n');
  expect(run('match', TEAM, '--capability', 'juggling').stdout).toBe('No role matches.\n');
});

it('reports a role that no agent can take as an answer, not a fault', () => {
  const { run } = project({ 'a.yaml': 'agents: [{name: "x\\e[2J"}]' });
  const { status, stdout } = run('match', TEAM, '--agents', 'a.yaml');
  expect(status).toBe(0);
  expect(stdout).toContain('Blocked: delivery-lead, release-manager, test-planner');
  expect(stdout).not.toContain('\x1b');
});

it('exits 1 for a role with errors, and still orders the others', () => {
  const { run } = project(filesOf(mplp('lead', ['requires', 'gone']), mplp('solo')));
  const result = run('match', '.', '--format', 'json');
  expect(result.status).toBe(1);
  expect(result.json()).toMatchObject({
    valid: false,
    errors: [{ rule: 'dependency/missing-target' }],
    order: [['solo']],
  });
});

it('places a fault in the agents file, and ranks nobody', () => {
  const { run } = project({ 'a.yaml': 'agents:\n  - name: a\n    tool: [Read]\n' });
  const result = run('match', TEAM, '--agents', 'a.yaml', '--format', 'json');
  expect(result.status).toBe(1);
  expect(result.stderr).toContain('a.yaml:3:5: error: `tool` is not a field');
  expect(result.json()).toMatchObject({ errors: [{ file: 'a.yaml', line: 3 }], roles: [] });
});

it('exits 1 where there is no role, and 2 for a wrong call', () => {
  const { run } = project();
  expect(run('match', '.').status).toBe(1);
  for (const flags of [
    ['--agents', 'gone.yaml'],
    ['--agents', TEAM],
    ['--category', 'fun'],
  ]) {
    expect(run('match', TEAM, ...flags)).toMatchObject({ status: 2, stdout: '' });
  }
});

it('never takes the agents file for a role', () => {
  const { run, write, list } = project(filesOf(mplp('solo')));
  const text = readFileSync(AGENTS);
  write({ 'agents.yaml': text });
  expect(run('validate', '.').stdout).toBe('1 role: 0 errors, 0 warnings\n');
  expect(run('match', 'agents.yaml', 'solo.role.yaml', '--agents', 'agents.yaml').status).toBe(0);

  // CrewAI keeps its agents under the same name.
  write({ 'config/agents.yaml': text });
  run('import', '.', 'agents.yaml', '--out', 'out');
  expect(list('out')).toEqual(['solo.role.yaml']);
});
