import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, flattened, ossa, parents, rulesOf } from '@/lib/testing/roles';
import { permits } from '../tools/algebra';

const server = (name, command) => ({ name, transport: 'stdio', command });
const servers = (...list) => ({ mcp: { servers: list } });
const child = (names, spec = {}, extensions?) =>
  ossa('child', { extends: parents(...names), ...spec }, extensions);
const specOf = (...roles) => flattened(analyse(...roles), 'child').spec;

const base = ossa('base', {
  role: 'Base',
  instructions: { preamble: 'One\n', constraints: ['a', 'b'] },
  tools: { allowed: ['Read', 'Bash(git *)'], denied: ['Write'], skills: ['s'] },
  hooks: { on_activate: 'up', pre_commit: 'lint' },
  context: { files: [{ path: 'a', description: 'd' }], schemas: ['x'] },
  protocols: servers(server('db', 'old')),
  activation: { command: '/base', file_patterns: ['*.ts'] },
});

describe('merging', () => {
  const own = {
    role: 'Child',
    instructions: { preamble: 'Two\n', constraints: ['b', 'c'] },
    tools: { allowed: ['Read', 'Bash', 'Edit'], denied: ['WebFetch'], skills: ['t'] },
    hooks: { pre_commit: 'test' },
    context: { files: [{ description: 'd', path: 'a' }, { path: 'b' }], knowledge: ['k'] },
    protocols: servers(server('db', 'new'), server('web', 'w')),
    activation: { command: '/child' },
  };
  const analysis = analyse(base, child(['base'], own));

  it('follows the table for every field', () => {
    expect(flattened(analysis, 'child')).toEqual(
      ossa('child', {
        role: 'Child',
        instructions: { preamble: 'One\n\nTwo\n', constraints: ['a', 'b', 'c'] },
        tools: {
          allowed: ['Read', 'Bash(git *)'],
          denied: ['Write', 'WebFetch'],
          skills: ['s', 't'],
        },
        hooks: { on_activate: 'up', pre_commit: 'test' },
        context: {
          files: [{ path: 'a', description: 'd' }, { path: 'b' }],
          schemas: ['x'],
          knowledge: ['k'],
        },
        protocols: servers(server('db', 'new'), server('web', 'w')),
        activation: { command: '/child' },
      }),
    );
  });

  it('knows where each value was written', () => {
    const { fields } = analysis.effective(analysis.named('child'));
    const origins = (key) =>
      fields
        .find(({ path }) => path.at(-1) === key)
        .parts.map(({ origin }) => `${origin.name} ${origin.path.at(-1)}`);
    expect(origins('constraints')).toEqual(['base 0', 'base 1', 'child 1']);
    expect(origins('allowed')).toEqual(['child 0', 'base 1']);
    expect(origins('hooks')).toEqual(['base on_activate', 'child pre_commit']);
  });

  it('warns of a removed tool, naming the parent, and of a replaced server', () => {
    expect(analysis.problems().filter(({ rule }) => rule.startsWith('extends/'))).toMatchObject([
      {
        rule: 'extends/tool-removed',
        field: '$.spec.tools.allowed[2]',
        message: expect.stringContaining('`base`'),
      },
      { rule: 'extends/server-conflict', severity: 'warning' },
    ]);
  });

  it('tells no list from an empty one', () => {
    expect(specOf(ossa('base'), child(['base']))).toEqual({});
    expect(specOf(ossa('base', { tools: { allowed: [] } }), child(['base'])).tools).toEqual({
      allowed: [],
    });
    expect(specOf(base, child(['base'], { tools: { allowed: [] } })).tools.allowed).toEqual([]);
  });

  it('merges extensions by key, but not identity or relations', () => {
    const above = {
      copilot: { name: 'Base', model: 'm', handoffs: [], x: { a: 1, b: 1 } },
      mplp: { roleId: 'b' },
      rolesmith: { abstract: true },
    };
    const analysed = analyse(
      ossa('base', {}, above),
      child(['base'], {}, { copilot: { x: { b: 2 } } }),
    );
    expect(flattened(analysed, 'child').extensions).toEqual({
      copilot: { model: 'm', x: { a: 1, b: 2 } },
    });
  });

  it('keeps keys of the user’s own', () => {
    expect(specOf(ossa('base', { owner: 'a' }), child(['base'], { tools: { budget: 3 } }))).toEqual(
      { owner: 'a', tools: { budget: 3 } },
    );
  });
});

describe('override', () => {
  const lifting = { tools: { allowed: ['Edit'], denied: [] }, hooks: { post_save: 'f' } };

  it('replaces the fields that the child sets, and says what that widens', () => {
    const analysis = analyse(base, child(['base!'], lifting));
    expect(flattened(analysis, 'child').spec).toEqual({
      ...base.spec,
      ...lifting,
      tools: { ...lifting.tools, skills: ['s'] },
    });
    expect(rulesOf(analysis)).toEqual([
      'mcp/server-not-allowed',
      'extends/denial-lifted',
      'extends/allowed-widened',
    ]);
  });

  it('still merges the other parents', () => {
    const other = ossa('other', { tools: { denied: ['Bash'] } });
    expect(specOf(base, other, child(['base!', 'other'], lifting)).tools.denied).toEqual(['Bash']);
  });
});

describe('an ancestor reached twice', () => {
  const right = ossa('right', { extends: parents('base') });

  it('contributes once, at its first place', () => {
    const left = ossa('left', {
      extends: parents('base'),
      role: 'Left',
      instructions: { preamble: 'Left' },
    });
    const spec = specOf(base, left, right, child(['left', 'right']));
    expect([spec.role, spec.instructions.preamble]).toEqual(['Left', 'One\n\nLeft']);
  });

  it.each([[['left', 'right']], [['right', 'left']]])(
    'keeps a restriction that one of %j lifted',
    (order) => {
      const left = ossa('left', {
        extends: parents('base!'),
        tools: { allowed: ['Read', 'Edit'], denied: [] },
      });
      expect(specOf(base, left, right, child(order)).tools).toMatchObject({
        allowed: ['Read'],
        denied: ['Write'],
      });
    },
  );
});

it('never lets a role gain a tool over a parent without a warning', () => {
  const list = fc.option(fc.subarray(['Read', 'Bash', 'Bash(git *)', 'mcp__a', 'mcp__a__b']), {
    nil: undefined,
  });
  const role = fc.record({
    allowed: list,
    denied: list,
    picks: fc.array(fc.tuple(fc.nat(9), fc.boolean()), { maxLength: 3 }),
  });
  const property = fc.property(fc.array(role, { minLength: 2, maxLength: 6 }), (models) => {
    const roles = models.map(({ picks, ...tools }, index) => {
      const names =
        index === 0
          ? []
          : picks.map(([pick, override]) => `r${pick % index}${override ? '!' : ''}`);
      return ossa(`r${index}`, { extends: parents(...names), tools });
    });
    const analysis = analyse(...roles);
    const may = (name, tool) => permits(flattened(analysis, name).spec.tools ?? {}, tool);
    for (const { metadata, spec } of roles) {
      const warned = analysis
        .problemsOf(analysis.named(metadata.name))
        .some(({ rule }) => /lifted|widened/.test(rule));
      const gains = ['Read', 'Bash(rm x)', 'Bash(git log)', 'mcp__a__b', 'mcp__a__c', 'Edit'].some(
        (tool) =>
          may(metadata.name, tool) && spec.extends.some((parent) => !may(parent.role, tool)),
      );
      if (gains) expect(warned).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 500 });
});
