import { describe, expect, it } from 'vitest';
import { analyse, mplp, ossa, parents } from '@/lib/testing/roles';
import { Assignment, stepsOf } from './assignment';

const agent = (name, capabilities = [], tools = []) => ({ name, capabilities, tools });
const capability = (capabilityId, name, category = 'execution') => ({
  capabilityId,
  name,
  category,
});
const bind = (toolId, more) => ({ toolId, toolName: toolId, ...more });
const required = (toolId, more) => bind(toolId, { bindingType: 'required', ...more });

function assign(roles, agents?, query?) {
  const assignment = new Assignment(analyse(...roles), agents);
  const all = assignment.inFull(assignment.overview(query));
  return { all, steps: stepsOf(all), role: (name) => all.find((role) => role.name === name) };
}

const toolsOf = ({ tools }) => tools.map(({ tool }) => tool);

const backend = {
  ...mplp('backend'),
  capabilities: [capability('cap_api', 'API Design', 'planning'), capability('cap_cpp', 'C++')],
  toolBindings: {
    custom: [bind('ledger', { domain: 'shop' })],
    recommended: [bind('lint', { priority: 2 }), bind('tester', { priority: 9, mcpServer: 'qa' })],
    necessary: [
      bind('notes', { bindingType: 'fallback' }),
      required('gen', { toolName: 'Code Generator', mcpServer: 'coding' }),
    ],
  },
};

describe('ranking', () => {
  const both = ['cap_api', 'cap_cpp'];

  it('goes by capabilities, necessary tools, priorities, then tools to spare', () => {
    const { candidates, agent: chosen } = assign(
      [backend],
      [
        agent('unable', ['cap_api', 'C#'], ['*']),
        agent('bare', both, ['lint', 'mcp__qa__tester']),
        agent('linter', both, ['mcp__coding__gen', 'lint']),
        agent('armed', both, ['mcp__coding', 'tester', 'Bash']),
        agent('lean', ['api-design', 'c++'], ['code generator', 'tester']),
      ],
    ).role('backend');
    expect(candidates.map(({ agent }) => agent)).toEqual([
      'lean',
      'armed',
      'linter',
      'bare',
      'unable',
    ]);
    expect(chosen).toBe('lean');
    expect(candidates[0]).toMatchObject({ withhold: [], restrict: [] });
    expect(candidates[1]).toMatchObject({ withhold: ['Bash'], restrict: ['mcp__coding'] });
    expect(candidates[3].lacks.necessary).toEqual(['mcp__coding__gen']);
    expect(candidates[4]).toMatchObject({ qualified: false, lacks: { capabilities: ['cap_cpp'] } });
  });

  it('assigns nobody who lacks a capability', () => {
    const role = assign([backend], [agent('a', ['cap_api'])]).role('backend');
    expect(role).toMatchObject({ agent: null, step: null, context: null });
    expect(role.blockers[0].message).toContain('`a`, lacks `cap_cpp`');
  });

  it('knows a built-in tool in another case', () => {
    const { role } = assign(
      [
        ossa('open', { tools: { denied: ['Bash'] } }),
        ossa('reader', { tools: { allowed: ['Read'] } }),
      ],
      [agent('a', [], ['read', 'bash'])],
    );
    for (const name of ['open', 'reader']) {
      expect(role(name).candidates).toMatchObject([
        { lacks: { necessary: [] }, withhold: ['bash'] },
      ]);
    }
  });

  it('finds the one qualified agent at the end of a crowd', () => {
    const crowd = Array.from({ length: 40 }, (_, index) =>
      agent(`a${index}`, both.slice((index % 2) + 1)),
    );
    const { candidates } = assign([backend], [...crowd, agent('last', both)]).role('backend');
    expect(candidates.slice(0, 3).map(({ agent }) => agent)).toEqual(['last', 'a0', 'a2']);
  });

  it('counts the agents that it does not list', () => {
    const crowd = Array.from({ length: 25 }, (_, index) => agent(`a${index}`));
    expect(assign([mplp('r')], crowd).role('r')).toMatchObject({ agent: 'a0', outranked: 5 });
  });

  it('does not take a built-in tool for a server’s tool of the same name', () => {
    const role = {
      ...mplp('r'),
      toolBindings: { necessary: [required('Bash', { mcpServer: 'box' })] },
    };
    expect(assign([role], [agent('a', [], ['Bash'])]).role('r').candidates).toMatchObject([
      { lacks: { necessary: ['mcp__box__Bash'] }, withhold: ['Bash'] },
    ]);
  });
});

describe('tools', () => {
  it('come by tier and priority, with their servers', () => {
    const { tools } = assign([backend]).role('backend');
    expect(tools.map(({ tier, tool, mcpServer }) => [tier, tool, mcpServer])).toEqual([
      ['necessary', 'mcp__coding__gen', 'coding'],
      ['fallback', 'notes', undefined],
      ['recommended', 'mcp__qa__tester', 'qa'],
      ['recommended', 'lint', undefined],
      ['custom', 'ledger', undefined],
    ]);
  });

  it.each(['mcp__coding', 'mcp__coding__gen', 'gen', 'Code Generator'])(
    'leave out an inherited binding that is denied as %s',
    (denial) => {
      const base = ossa('base', {}, { mplp: { toolBindings: backend.toolBindings } });
      const child = ossa('child', { extends: parents('base'), tools: { denied: [denial] } });
      const role = assign([base, child], [agent('a', [], ['mcp__coding__gen'])]).role('child');
      expect(toolsOf(role)).toEqual(['notes', 'mcp__qa__tester', 'lint', 'ledger']);
      expect(role.refused).toMatchObject([{ tool: 'mcp__coding__gen', reason: 'denied' }]);
      expect(role.candidates[0].withhold).toEqual(['mcp__coding__gen']);
    },
  );

  it('are cut down to what the role allows', () => {
    const toolBindings = { necessary: [required('shell', { toolName: 'Bash' }), required('Edit')] };
    const tools = { allowed: ['Bash(git *)'], denied: ['Bash(git push *)'] };
    const role = assign(
      [ossa('r', { tools }, { mplp: { toolBindings } })],
      [agent('a', [], ['shell'])],
    ).role('r');
    expect(role.tools).toMatchObject([
      { tool: 'Bash(git *)', narrowedFrom: 'Bash', except: ['Bash(git push *)'] },
    ]);
    expect(role.refused).toMatchObject([{ tool: 'Edit', reason: 'not allowed' }]);
    expect(role.candidates[0].restrict).toEqual(['shell']);
  });

  it('are the allowed ones for a plain role, or else those of its servers', () => {
    const servers = [{ name: 'db', transport: 'stdio', command: 'db' }];
    const { role } = assign([
      ossa('listed', { tools: { allowed: ['Read', 'Edit'], denied: ['Edit'] } }),
      ossa('open', { protocols: { mcp: { servers } } }),
    ]);
    expect(toolsOf(role('listed'))).toEqual(['Read']);
    expect(role('open').tools).toMatchObject([{ tool: 'mcp__db', mcpServer: 'db' }]);
  });

  it('are not listed while a missing parent could deny them', () => {
    const orphan = ossa('orphan', { extends: parents('gone'), tools: { allowed: ['Bash'] } });
    const role = assign([orphan], [agent('a')]).role('orphan');
    expect(role).toMatchObject({
      step: null,
      agent: null,
      tools: [],
      candidates: [],
      context: null,
    });
    expect(role.blockers).toMatchObject([{ kind: 'error' }]);
  });
});

describe('the activation order', () => {
  const needs = (name, ...others) => mplp(name, ...others.map((other) => ['requires', other]));

  it('puts a role after all that it requires, and follows no other dependency', () => {
    const roles = [
      needs('a', 'b', 'c'),
      needs('b', 'c'),
      needs('c'),
      mplp('d', ['reports_to', 'a']),
    ];
    expect(assign(roles).steps).toEqual([['c', 'd'], ['b'], ['a']]);
  });

  it('names a cycle, a missing role, and the role at the end of a wait', () => {
    const roles = [
      needs('a', 'b'),
      needs('b', 'a'),
      needs('c', 'a'),
      needs('d', 'c'),
      needs('e', 'gone'),
    ];
    const { role, steps } = assign(roles, [agent('x')]);
    const why = (name) => role(name).blockers[0].message;
    expect(steps).toEqual([]);
    expect(role('a').agent).toBeNull();
    expect(why('a')).toContain('`a` → `b` → `a`');
    expect(why('c')).toBe('It requires `a`, which cannot start.');
    expect(why('d')).toBe('It requires `c`, which is held up by `a`.');
    expect(why('e')).toContain('no role `gone`');
  });

  it('waits for a role that has no agent', () => {
    const roles = [backend, needs('web', 'backend')];
    expect(assign(roles).steps).toEqual([['backend'], ['web']]);
    expect(assign(roles, [agent('x')]).role('web').blockers).toMatchObject([{ kind: 'requires' }]);
  });

  it.each([{ abstract: true }, { type: 'rule' }, { type: 'always-rule' }])(
    'has no place for a role marked %j',
    (rolesmith) => {
      const { all } = assign([ossa('base', {}, { rolesmith }), needs('a', 'base')]);
      expect(all.map(({ name, step }) => [name, step])).toEqual([['a', null]]);
      expect(all[0].blockers[0].message).toContain('no agent takes it');
    },
  );

  it('follows a chain of thousands', () => {
    const chain = Array.from({ length: 3000 }, (_, i) =>
      i ? needs(`r${i}`, `r${i - 1}`) : needs('r0'),
    );
    expect(assign(chain).role('r2999').step).toBe(3000);
  });
});

describe('a search', () => {
  const roles = [
    { ...backend, dependencies: [{ roleId: 'db', dependencyType: 'requires' }] },
    mplp('db'),
    ossa('base', {}, { mplp: { capabilities: [capability('audit', 'Audit', 'analysis')] } }),
    ossa('heir', { extends: parents('base') }),
  ];
  const found = (query) =>
    assign(roles, undefined, query).all.map(({ name, found }) => (found ? name : `(${name})`));

  it('finds inherited capabilities, and brings what a match requires', () => {
    expect(found({ category: 'analysis' })).toEqual(['base', 'heir']);
    expect(found({ capability: 'api_des' })).toEqual(['(db)', 'backend']);
  });

  it('wants text and category of the same capability', () => {
    expect(found({ capability: 'api', category: 'execution' })).toEqual([]);
  });
});

it('tells an agent its inherited prompt, its limits and its team', () => {
  const roles = [
    ossa('base', { instructions: { constraints: ['Keep secrets'] }, tools: { denied: ['Bash'] } }),
    ossa('writer', {
      extends: parents('base'),
      role: 'You write.',
      tools: { allowed: ['Read', 'Bash'] },
    }),
    { ...mplp('lead', ['supervises', 'writer']), capabilities: [capability('lead', 'Lead')] },
  ];
  const { context } = assign(roles, [
    agent('ann', [], ['Read', 'Edit']),
    agent('bo', ['lead']),
  ]).role('writer');
  expect(context.split('\n').filter(Boolean)).toEqual([
    '# writer',
    'You are `ann`, in the role `writer`.',
    'You write.',
    '## Constraints',
    '- Keep secrets',
    '## Tools',
    '- `Read`: necessary',
    '## Tool limits',
    '- Use only `Read`.',
    '- Never use `Bash`, `Edit`.',
    '## Team',
    '- You report to `lead` (agent `bo`)',
  ]);
});
