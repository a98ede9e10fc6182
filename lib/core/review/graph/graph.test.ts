import { describe, expect, it } from 'vitest';
import { analyse, mplp, ossa, parents } from '@/lib/testing/roles';
import { Analysis } from '../../language/analysis';
import { summarise } from '../../language/summary';
import { buildGraph } from './build-graph';
import { planReferenceEdit } from './edit-reference';
import { mentionEdges } from './mention-edges';
import { connectedParts, impactOf, neighbourhood, pathBetween } from './walks';

const id = (name) => `${name}.role.yaml#0`;
const bare = (ids) => [...ids].map((one) => one.replace('.role.yaml#0', '')).sort();
const graphOf = (analysis) => buildGraph(analysis.roles().map((role) => summarise(analysis, role)));
const references = (edges) =>
  edges.map(({ from, type, to }) => `${bare([from])} ${type} ${bare([to])}`);

it('finds the agents of handoffs and delegations by any of their names', () => {
  const handoffs = ['The Fixer', 'fix', 'agent', 'ghost'].map((agent) => ({ agent }));
  const graph = graphOf(
    analyse(
      ossa(
        'boss',
        { tools: { allowed: ['Task(plugin:helper, Explore)'] } },
        { copilot: { handoffs } },
      ),
      ossa('the-fixer', {}, { copilot: { filename: 'fix' } }),
      ossa('helper'),
    ),
  );
  expect(references(graph.edges)).toEqual([
    'boss handoff the-fixer',
    'boss handoff missing:ghost',
    'boss delegates helper',
  ]);
});

it.each([
  ['Work with api-designer.', ['api-designer']],
  ['See docs/api-designer and api-designer.md, or my-api-designer', []],
  ['Be a good planner', []],
  ['Ask `planner`', ['planner']],
  ['Ask the planner agent', ['planner']],
  ['Ask @planner', ['planner']],
])('reads %j as mentioning %j', (role, names) => {
  const analysis = analyse(ossa('a', { role }), ossa('planner'), ossa('api-designer'));
  expect(bare(mentionEdges(analysis, id('a')).map(({ to }) => to))).toEqual(names);
  for (const name of names) expect(mentionEdges(analysis, id(name))).toHaveLength(1);
});

describe('walks', () => {
  const graph = graphOf(
    analyse(
      ossa('base'),
      ossa('child', { extends: parents('base') }),
      mplp('needs', ['requires', 'child']),
      mplp('friend', ['collaborates', 'base']),
      mplp('far', ['requires', 'friend'], ['collaborates', 'needs']),
      ossa('alone'),
    ),
  );

  it('carry a change along hard references, and one step along loose ones', () => {
    expect(bare(impactOf(graph, id('base')).usedBy.keys())).toEqual(['child', 'friend', 'needs']);
    expect(bare(impactOf(graph, id('needs')).uses.keys())).toEqual(['base', 'child']);
  });

  it('stop at a depth, and find a way in either direction', () => {
    expect(neighbourhood(graph, [id('base')], 1).nodes).toHaveLength(3);
    expect(references(pathBetween(graph, id('base'), id('needs')))).toEqual([
      'needs requires child',
      'child extends base',
    ]);
    expect(pathBetween(graph, id('child'), id('friend'))).toHaveLength(2);
    expect(pathBetween(graph, id('base'), id('alone'))).toBeUndefined();
  });
});

describe('editing a reference', () => {
  const head = (name) => `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: ${name}} # kept\n`;
  const plan = (body, edit) => {
    const files = {
      a: body,
      b: 'spec: {tools: {denied: [Bash]}}\n',
      c: 'spec: {extends: [{role: a}]}\n',
    };
    const analysis = new Analysis(
      new Map(
        Object.entries(files).map(([name, text]) => [`${name}.role.yaml`, head(name) + text]),
      ),
    );
    const result = planReferenceEdit(analysis, { from: id('a'), to: id('b'), ...edit });
    expect(analysis.text('a.role.yaml')).toBe(head('a') + body);
    return { ...result, body: result.changes?.[0][1].slice(head('a').length) };
  };
  const child = 'spec:\n  extends:\n    - role: b # why\n';

  it('retypes in place', () => {
    const { body } = plan(child, { remove: 'extends', add: { type: 'extends', override: true } });
    expect(body).toBe(`${child}      override: true\n`);
  });

  it('says whom the loss of a parent widens', () => {
    const { widenings } = plan(child, { remove: 'extends', add: { type: 'requires' } });
    expect(widenings.map(({ name }) => name)).toEqual(['a', 'c']);
  });

  it('takes one agent out of a delegation, and never leaves it open to all', () => {
    const edit = { remove: 'delegates' };
    expect(plan('spec: {tools: {allowed: ["Agent(b, c)"]}}\n', edit).body).toContain('Agent(c)');
    const body = 'spec: {tools: {allowed: [Agent(b)]}}\nextensions: {copilot: {agents: [b]}}\n';
    expect(plan(body, edit).body).toBe(
      'spec: {tools: {allowed: []}}\nextensions: {copilot: {agents: []}}\n',
    );
  });

  it('refuses a cycle, a repeat and broken text', () => {
    const add = { type: 'extends', override: false };
    expect(bare(plan('spec: {}\n', { to: id('c'), add }).cycle)).toEqual(['a', 'a', 'c']);
    expect(() => plan(child, { add })).toThrow('already extends');
    expect(() => plan('spec: [\n', { add })).toThrow('syntax error');
  });

  it('refuses a loop in the chain of command, and lets collaboration loop', () => {
    const analysis = analyse(mplp('a'), mplp('b', ['reports_to', 'a'], ['collaborates', 'a']));
    const reference = (type) =>
      planReferenceEdit(analysis, { from: id('a'), to: id('b'), add: { type } });
    expect(reference('reports_to').refusal).toContain('`b` → `a` → `b`');
    expect(reference('supervises').changes).toHaveLength(1);
    expect(reference('collaborates').changes).toHaveLength(1);
  });
});

it('finds the connected parts, whichever way its edges point', () => {
  const roles = [
    ossa('alone'),
    ossa('a'),
    ossa('b', { extends: parents('a') }),
    mplp('c', ['requires', 'e'], ['collaborates', 'd']),
    mplp('d', ['collaborates', 'c']),
    mplp('e'),
    mplp('f', ['requires', 'e']),
  ];
  const { nodes, edges } = graphOf(analyse(...roles));
  const parts = connectedParts(
    nodes.map((node) => node.id),
    edges,
  );
  expect(parts.map(({ length }) => length)).toEqual([4, 2, 1]);
});
