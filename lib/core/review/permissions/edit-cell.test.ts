import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse } from '@/lib/testing/roles';
import { cellOptions, editCell } from './edit-cell';
import { matrixOf, role, said } from './testing/matrices';

const at = (analysis, tool) => ({ id: analysis.named('r').id, tool });

function toolsAfter(analysis, tool, stance) {
  const { file, after } = editCell(analysis, at(analysis, tool), stance);
  analysis.update([[file, after]]);
  return analysis.named('r').parsed.value.spec.tools;
}

it.each([
  [{ allowed: ['Read'] }, 'Bash', 'allow', { allowed: ['Read', 'Bash'] }],
  [{ denied: ['Bash', 'Edit'] }, 'Bash', 'allow', { denied: ['Edit'] }],
  [{ denied: ['Bash'] }, 'Bash', 'allow', undefined],
  [undefined, 'Bash', 'deny', { denied: ['Bash'] }],
  [{ allowed: ['Bash(git *)'] }, 'Bash', 'deny', { allowed: [], denied: ['Bash'] }],
  [{ allowed: ['Bash'] }, 'Bash', 'inherit', { allowed: [] }],
  [{ allowed: ['mcp__db__a', 'Read', 'mcp__db__b'] }, 'mcp__db', 'inherit', { allowed: ['Read'] }],
])('%j, with %s set to %s, becomes %j', (tools, tool, stance, expected) => {
  expect(toolsAfter(analyse(role('r', tools)), tool, stance)).toEqual(expected);
});

it('changes no other byte', () => {
  const analysis = analyse(role('r'));
  const text = `${analysis.text('r.role.yaml')}  tools:\n    allowed: [ 'Read' ] # enough\n`;
  analysis.update([['r.role.yaml', text]]);
  const { after } = editCell(analysis, at(analysis, 'Grep'), 'allow');
  expect(after.replace(/, '?Grep'?/, '')).toBe(text);
  expect(after).toContain('Grep');
});

it.each([
  [
    { denied: ['Read', 'Bash'] },
    role('r', undefined, 'p'),
    'allow',
    '`p` denies `Bash`',
    'p',
    ['spec', 'tools', 'denied', 1],
  ],
  [
    { allowed: ['Read'] },
    role('r', { allowed: ['Read'] }, 'p'),
    'allow',
    'leaves out',
    'p',
    ['spec', 'tools', 'allowed'],
  ],
  [
    { allowed: ['Bash(git *)'] },
    role('r', undefined, 'p'),
    'allow',
    'only a part',
    'p',
    ['spec', 'tools', 'allowed', 0],
  ],
  [
    undefined,
    role('r', { denied: ['B*'] }),
    'allow',
    'other tools too',
    'r',
    ['spec', 'tools', 'denied', 0],
  ],
  [
    { denied: ['Edit'] },
    role('r', undefined, 'p!'),
    'deny',
    'would lift that of `Edit`',
    'r',
    ['spec', 'extends', 0, 'override'],
  ],
])(
  'refuses, and leads to the line that decides (%#)',
  (tools, child, stance, words, name, path) => {
    const analysis = analyse(role('p', tools), child);
    const { refusal, origin } = cellOptions(analysis, at(analysis, 'Bash')).choices[stance];
    expect(refusal).toContain(words);
    expect(origin).toMatchObject({ name, path });
    expect(() => editCell(analysis, at(analysis, 'Bash'), stance)).toThrow(words);
  },
);

it('does not start a list for a role that has any tool, or edit one with errors', () => {
  expect(() => toolsAfter(analyse(role('r')), 'Bash', 'allow')).toThrow('already unrestricted');
  expect(() => toolsAfter(analyse(role('r', undefined, 'gone')), 'Bash', 'deny')).toThrow('errors');
});

it('never changes another tool', () => {
  const entries = ['Read', 'Edit', 'Bash', 'Bash(git *)', 'mcp__db__q', 'mcp__*', '*'];
  const list = fc.subarray(entries, { maxLength: 3 });
  const tools = fc.record({ allowed: list, denied: list }, { requiredKeys: [] });
  const stances = fc.constantFrom('allow', 'deny', 'inherit');
  const columns = ['Read', 'Edit', 'Write', 'Bash', 'mcp__db', 'mcp__other'];
  const edits = fc.tuple(fc.constantFrom('p', 'p!'), fc.constantFrom(...columns), stances);
  fc.assert(
    fc.property(tools, tools, edits, (above, own, [parent, tool, stance]) => {
      const servers = role('s', { allowed: ['mcp__db', 'mcp__other'] });
      const analysis = analyse(role('p', { ...above }), role('r', { ...own }, parent), servers);
      fc.pre('operations' in cellOptions(analysis, at(analysis, tool)).choices[stance]);
      const others = () => {
        const matrix = matrixOf(analysis, { delegated: false });
        const kept = columns.filter((other) => other !== tool);
        return kept.map((other) => said(matrix, 'r', other).replace(/ \([pr, ]+\)$/, ''));
      };
      const before = others();
      toolsAfter(analysis, tool, stance);
      expect(others()).toEqual(before);
    }),
  );
});
