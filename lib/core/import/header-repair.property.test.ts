import fc from 'fast-check';
import { expect, it } from 'vitest';
import { importOne, markdown } from '@/lib/testing/imports';
import { awkwardText } from '../document/testing/arbitraries';
import { permits } from '../tools/algebra';

/** Ways to write a limit that a person would read as “no Bash”. */
const limit = fc.constantFrom(
  'tools: Read, Grep',
  'tools:Read',
  'tools : Read',
  'tools: [Read, Grep]',
  'tools: [Read, Grep',
  'tools: "Read", "Grep"',
  'tools:\n  - Read',
  'tools:\n- Read',
  'tools:\n\t- Read',
  '"tools": Read',
  'tools: Read # not Bash',
  'tools: [Read # not, Bash',
  'disallowedTools: Bash',
  'disallowedTools: [Write, Bash',
  'disallowedTools: "Write", "Bash"',
  'disallowedTools:\n  - Bash',
);

const lead = fc.constantFrom(
  'description: ',
  'description: a: b ',
  'description: |\n  ',
  'color: ',
  'user: ',
  'x',
  'Avoid Edit, Bash, ',
  '# ',
  '<example>',
  '</example>',
);

const noise = fc.array(
  fc.tuple(lead, awkwardText).map(([start, text]) => start + text.replaceAll('\n', ' ')),
  { maxLength: 3 },
);

it('never grants a tool that a line of the header rules out', () => {
  let imported = 0;
  const property = fc.property(noise, limit, noise, (before, line, after) => {
    // The first field keeps the header from being valid YAML, where the parser's word is final.
    const header = ['name: a', 'model: x: y', ...before, line, ...after].join('\n');
    const { role, tools } = importOne('.claude/agents/a.md', markdown(header));
    if (!role) return;
    imported++;
    expect(permits(tools ?? {}, 'Bash'), header).toBe(false);
  });
  const examples = [
    [['<example>'], 'disallowedTools:\n  - Bash', ['</example>']],
    [[], 'tools: Read', ['Avoid Edit, Bash']],
  ];
  fc.assert(property, { numRuns: 150, examples });
  expect(imported).toBeGreaterThan(100);
});

it.each(['tools: Read,\nGrep', 'tools:\nRead\nGrep', 'tools: [Read\n, Grep]'])(
  'keeps all of the wrapped list %j',
  (list) => {
    const { tools } = importOne('.claude/agents/a.md', markdown(`name: a\n${list}`));
    expect(tools.allowed).toEqual(['Read', 'Grep']);
  },
);
