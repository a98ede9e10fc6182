import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { exportTo } from '@/lib/testing/exports';
import { importOne } from '@/lib/testing/imports';
import { ossa } from '@/lib/testing/roles';
import { crewaiAgent } from './agent';

const PATH = 'config/agents.yaml';
const services = {
  mcps: ['https://me:word@mcp.example.com/mcp?key=a', 'crewai-amp:prices#quote'],
  apps: ['gmail/send_email', 'slack'],
};
const agent = { role: 'Scout', goal: 'Find.', backstory: 'Go.', ...services };

it('reads `mcps` and `apps` as grants, and writes them back', () => {
  const { role, tools } = importOne(PATH, stringify({ a: agent }));
  expect(tools.allowed).toEqual([
    'mcp__mcp-example-com__*',
    'mcp__prices__quote',
    'mcp__app-gmail__send_email',
    'mcp__app-slack__*',
  ]);
  const { texts, statuses } = exportTo('crewai', role);
  expect(parse(texts[PATH]).a).toMatchObject(services);
  expect(statuses).toMatchObject({ allowed: 'kept', mcps: 'kept', apps: 'kept' });
});

it('leaves out those that the role does not allow', () => {
  const role = ossa('a', { tools: { allowed: ['mcp__app-slack'] } }, { crewai: services });
  const { texts, statuses } = exportTo('crewai', role);
  const { mcps, apps } = parse(texts[PATH]).a;
  expect([mcps, apps]).toEqual([undefined, ['slack']]);
  expect(statuses).toMatchObject({ mcps: 'dropped', apps: 'approximated' });
});

it('takes a denied one out of the file', () => {
  expect(crewaiAgent.tools.edit(agent, 'mcp__prices', 'deny')).toEqual([
    { type: 'remove', path: ['mcps', 1] },
  ]);
});
