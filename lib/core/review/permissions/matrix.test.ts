import { expect, it } from 'vitest';
import { analyse, filesOf, mplp } from '@/lib/testing/roles';
import { sortRows } from './sort';
import { marked, matrixOf, role, said, whoCan } from './testing/matrices';

const base = role('base', {
  allowed: ['Read', 'Edit', 'Bash(git *)', 'mcp__db'],
  denied: ['WebFetch'],
});
const child = role('child', { allowed: ['Read', 'Write', 'Bash', 'mcp__db__query'] }, 'base');

it.each([
  ['child', 'Read', 'allowed (child)'],
  ['child', 'Edit', 'not in its tools (child)'],
  ['child', 'Write', 'not in its tools (base)'],
  ['child', 'Bash', 'limited to Bash(git *) (base)'],
  ['child', 'WebFetch', 'denied (base)'],
  ['child', 'mcp__db', 'limited to mcp__db__query (child)'],
  ['free', 'Write', 'unrestricted'],
  ['free', 'Bash', 'limited, except Bash(rm *) (free)'],
  ['free', 'mcp__db', 'denied (free)'],
  ['searcher', 'mcp__db', 'limited to mcp__*__search (searcher)'],
])('%s has %s as %s', (name, tool, text) => {
  const free = role('free', { denied: ['Bash(rm *)', 'mcp__*'] });
  const searcher = role('searcher', { allowed: ['mcp__*__search'] });
  const matrix = matrixOf(analyse(base, child, free, searcher), { delegated: false });
  expect(said(matrix, name, tool)).toBe(text);
});

it('follows a change to a parent', () => {
  const analysis = analyse(base, child);
  expect(said(matrixOf(analysis), 'child', 'Read')).toBe('allowed (child)');
  analysis.update(filesOf(role('base', { denied: ['Read'] })));
  expect(said(matrixOf(analysis), 'child', 'Read')).toBe('denied (base)');
});

it('gives an MPLP role the tools that it binds', () => {
  const bound = {
    ...mplp('ops'),
    toolBindings: { necessary: [{ toolId: 'sh', toolName: 'Bash', bindingType: 'required' }] },
  };
  expect(whoCan(analyse(bound, mplp('idle')), { ability: 'run' })).toEqual({ ops: 'Bash' });
});

it('sums up the long tail in one column until it is asked for', () => {
  const analysis = analyse(
    role('a', { allowed: ['__proto__', 'rare', 'mcp__git__log', 'mcp__git__diff'] }),
    role('b', { allowed: ['__proto__', 'Skill'] }),
  );
  const tail = (query) =>
    matrixOf(analysis, query)
      .columns.slice(9)
      .map(({ tool }) => tool);
  expect(tail({})).toEqual(['mcp__git', '*']);
  expect(tail({ allTools: true })).toEqual(['mcp__git', 'Skill', '__proto__', 'rare', '*']);
  expect(tail({ question: { tool: 'rare' } })).toEqual(['mcp__git', 'rare', '*']);
  expect(said(matrixOf(analysis), 'a', '*')).toBe('limited to __proto__, rare (a)');
  expect(said(matrixOf(analysis, { allTools: true }), 'a', '__proto__')).toBe('allowed (a)');
});

it('counts a shell as writing, and never takes errors for a no', () => {
  const analysis = analyse(
    role('reader', { allowed: ['Read'] }),
    role('shell', { allowed: ['Bash(git *)'] }),
    role('orphan', { allowed: ['Read'] }, 'gone'),
    role('heir', { allowed: [] }, 'orphan'),
  );
  analysis.update([['broken.role.yaml', 'spec: [']]);
  const unknown = 'unknown: it has errors';
  expect(whoCan(analysis, { ability: 'write' })).toEqual({
    shell: 'Bash(git *)',
    orphan: unknown,
    heir: unknown,
    broken: unknown,
  });
  expect(said(matrixOf(analysis), 'heir', 'Bash')).toBe('unknown');
});

it('does not let guidance or abstract roles pass for agents', () => {
  const analysis = analyse(
    marked(role('style'), { type: 'always-rule' }),
    marked(role('sql'), { type: 'rule' }),
    marked(role('base', { denied: ['Edit'] }), { abstract: true }),
    role('lead', { allowed: ['Agent'] }),
    role('picky', { allowed: ['Agent(style, base)'] }),
  );
  const matrix = matrixOf(analysis);
  expect(whoCan(analysis, { ability: 'run' })).toEqual({});
  expect(matrix.agents).toBe(2);
  expect(said(matrix, 'style', 'Bash')).toBe('not an agent');
  expect(said(matrix, 'base', 'Bash')).toBe('not an agent');
  expect(said(matrix, 'base', 'Edit')).toBe('denied (base)');
});

it('sorts by name or by access, with what is no agent last', () => {
  const { rows, columns } = matrixOf(
    analyse(
      marked(role('a'), { type: 'rule' }),
      role('r10', { allowed: ['Bash'] }),
      role('r2', { allowed: [], denied: ['Bash'] }),
      role('r3'),
    ),
  );
  const order = (sort) => sortRows(rows, columns, sort).map(({ name }) => name);
  expect(order({ reversed: false })).toEqual(['r2', 'r3', 'r10', 'a']);
  expect(order({ tool: 'Bash', reversed: false })).toEqual(['r3', 'r10', 'r2', 'a']);
  expect(order({ tool: 'Bash', reversed: true })).toEqual(['r2', 'r10', 'r3', 'a']);
});
