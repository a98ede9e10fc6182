import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse, flattened, ossa, parents, rulesOf } from '@/lib/testing/roles';
import { isError } from '../document/problem';
import { extractParent, ExtractionError } from './extract-parent';
import { suggestGroups } from './suggest-groups';

const HOUSE = '## House\n\nAlways say what you checked and how you did it.';
const SAID = 'This is said by every one of the roles.';
const idsOf = (analysis, ...names) => names.map((name) => analysis.named(name).id);
const specOf = (analysis, name) => analysis.named(name).parsed.value.spec;
const markersOf = (analysis, name) =>
  analysis.named(name).parsed.value.extensions.rolesmith.sections;

/** Extracts, and checks that every role flattens to what it did before. */
function extract(analysis, names = ['a', 'b'], parent = 'base') {
  const all = analysis.roles().map(({ name }) => name);
  const before = all.map((name) => flattened(analysis, name));
  const extraction = extractParent(analysis, idsOf(analysis, ...names), parent);
  analysis.update(extraction.changes);
  expect(all.map((name) => flattened(analysis, name))).toEqual(before);
  expect(analysis.problems()).toEqual([]);
  return extraction;
}

const pair = (prompt) => analyse(...['a', 'b'].map((name) => ossa(name, { role: prompt(name) })));
const worker = (name) =>
  ossa(name, {
    role: `You are ${name}.\n\n${HOUSE}\n`,
    instructions: { constraints: ['No secrets', `Only ${name}`] },
    tools: { allowed: ['Read', 'Grep'] },
  });

it('moves what the roles share into an abstract parent', () => {
  const analysis = analyse(worker('a'), worker('b'));
  const { prompts } = extract(analysis);
  const prompt = `You are a.\n\n${HOUSE}\n\n## Constraints\n\n- No secrets\n- Only a\n`;
  expect(prompts[0]).toEqual({ name: 'a', before: prompt, after: prompt });

  expect(analysis.named('base').parsed.value).toMatchObject({
    spec: {
      instructions: { preamble: `${HOUSE}\n`, constraints: ['No secrets'] },
      tools: { allowed: ['Read', 'Grep'] },
    },
    extensions: { rolesmith: { abstract: true } },
  });
  expect(analysis.named('a').parsed.value.spec).toEqual({
    extends: parents('base'),
    role: 'You are a.\n',
    instructions: { constraints: ['Only a'] },
  });
});

it('suggests the group by itself', () => {
  const analysis = analyse(worker('web-a'), ossa('loner', { role: 'Alone.' }), worker('web-b'));
  expect(suggestGroups(analysis)).toMatchObject([
    {
      ids: idsOf(analysis, 'web-a', 'web-b'),
      name: 'web-base',
      summary: '1 section, 1 constraint and 2 allowed tools',
    },
  ]);
});

it('leaves a section that a child has replaced, since the child would gain it', () => {
  const analysis = analyse(
    worker('a'),
    worker('b'),
    ossa('c', { extends: parents('a'), role: 'Other' }),
  );
  expect(extract(analysis).kept).toMatchObject([{ kind: 'section', text: HOUSE }]);
});

it('does not tear a numbered list of which one step differs', () => {
  const steps = (name) => `## Steps\n\n1. ${SAID}\n\n2. Ask ${name}.\n\n3. ${SAID} Again.\n`;
  const analysis = pair((name) => `${HOUSE}\n\n${steps(name)}`);
  extract(analysis);
  expect(specOf(analysis, 'a').role).toBe(steps('a'));
  expect(specOf(analysis, 'base').instructions.preamble).toBe(`${HOUSE}\n`);
  expect(markersOf(analysis, 'a')).toEqual([
    { from: 'base', headings: ['## House'], before: '## Steps' },
  ]);
});

it('takes no heading in a code fence for a section', () => {
  const analysis = pair((name) => `## Form\n\n\`\`\`\n${name}\n\n${HOUSE}\n\`\`\`\n`);
  expect(() => extract(analysis)).toThrow('no section');
});

it('moves a subsection alone, unless that empties the heading above it', () => {
  const analysis = analyse(
    ossa('a', {
      role: `${HOUSE}\n\n## A\n\nOwn\n\n### One\n${SAID}\n\n## Bare\n\n### Two\n${SAID}\n`,
    }),
    ossa('b', { role: `${HOUSE}\n\n## B\n\nOwn\n\n### One\n${SAID}\n\n### Two\n${SAID}\n` }),
  );
  extract(analysis);
  expect(specOf(analysis, 'base').instructions.preamble).toBe(`### One\n${SAID}\n\n${HOUSE}\n`);
});

it('tells repeated headings apart, and notes unusual spacing', () => {
  const analysis = pair((name) => `## Note\n${name}\n## Note\n${SAID}\n## Note\n${name}!`);
  extract(analysis);
  expect(markersOf(analysis, 'a')).toEqual([
    { from: 'base', headings: ['## Note'], before: '## Note (2)', blankLines: 0 },
  ]);
});

it('lets the children simply inherit a prompt that is the same throughout', () => {
  const analysis = pair(() => `${SAID}\n\n${HOUSE}\n`);
  extract(analysis);
  expect(analysis.named('a').parsed.value).toEqual(ossa('a', { extends: parents('base') }));
});

it('moves all of a prompt that another role only adds to', () => {
  const analysis = pair((name) => (name === 'a' ? `${HOUSE}\n` : `Hello.\n\n${HOUSE}\n`));
  extract(analysis);
  expect(specOf(analysis, 'a').role).toBe('');
});

it('moves the heading that an earlier marker goes by', () => {
  const analysis = analyse(
    ...['a', 'b'].map((name) =>
      ossa(name, { role: `${HOUSE}\n\n## Pair\n${SAID}\n\n## Own\n${name}\n` }),
    ),
    ossa('c', { role: `Hello.\n\n${HOUSE}\n` }),
  );
  extract(analysis, ['a', 'b', 'c']);
  extract(analysis, ['a', 'b'], 'pair');
  expect(markersOf(analysis, 'a')).toEqual([
    { from: 'base', headings: ['## House'], before: '## Own' },
    { from: 'pair', headings: ['## Pair'], before: '## Own' },
  ]);
});

it('keeps a constraint that would change its place in the list', () => {
  const analysis = analyse(
    ...['a', 'b'].map((name) =>
      ossa(name, { instructions: { constraints: ['First', name, 'Last'] } }),
    ),
  );
  expect(extract(analysis)).toMatchObject({
    moved: [{ items: ['First'] }],
    kept: [{ items: ['Last'] }],
  });
});

it('keeps each role’s tools, and its prompt byte for byte, through several extractions', () => {
  const pieces = [
    SAID,
    HOUSE,
    '# Title',
    '## Bare',
    `## House\n1. ${SAID}\n\n2. Stop.  `,
    `## House (2)\r\n${SAID}\r`,
    `### Deep\n${SAID}`,
    `## Code\n\`\`\`\n# no heading\n\n${SAID}\n\`\`\``,
    `## Open fence\n~~~\n${SAID}`,
  ];
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const gap = fc.constantFrom('\n\n', '\n', '\n\n\n', '\n \n');
  const edge = fc.constantFrom('', '\n', '\n\n');
  const body = fc.array(fc.tuple(fc.constantFrom(...pieces), gap), { minLength: 1, maxLength: 8 });
  const prose = maybe(
    fc
      .tuple(edge, body, edge)
      .map(([top, list, end]) => top + list.flat().slice(0, -1).join('') + end),
  );
  const list = maybe(fc.constantFrom([], ['Read'], ['Read', 'Bash'], ['Bash(git *)', 'Read']));
  const model = fc.record({
    role: prose,
    preamble: prose,
    constraints: list,
    allowed: list,
    denied: list,
    parent: fc.nat(11),
    override: fc.boolean(),
  });

  const meaning = (analysis, name) => {
    const { role, instructions, tools } = flattened(analysis, name).spec;
    const lists = [tools?.allowed?.toSorted(), tools?.denied?.toSorted() ?? []];
    return [role, instructions?.preamble, instructions?.constraints ?? [], lists];
  };

  let sections = 0;
  const property = fc.property(
    fc.array(model, { minLength: 2, maxLength: 5 }),
    fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
    (models, firsts) => {
      const names = models.map((_, index) => `r${index}`);
      const analysis = analyse(
        ...models.map(({ role, preamble, constraints, allowed, denied, parent, override }, index) =>
          ossa(names[index], {
            extends: parent < index ? [{ role: names[parent], override }] : undefined,
            role,
            instructions: { preamble, constraints },
            tools: { allowed, denied },
          }),
        ),
      );
      const before = names.map((name) => meaning(analysis, name));
      for (const [round, first] of firsts.entries()) {
        const chosen = names.slice(first % (names.length - 1)).slice(0, 2);
        try {
          const { changes, moved } = extractParent(
            analysis,
            idsOf(analysis, ...chosen),
            `base${round}`,
          );
          analysis.update(changes);
          sections += moved.filter(({ kind }) => kind === 'section').length;
        } catch (error) {
          expect(error).toBeInstanceOf(ExtractionError);
        }
      }
      expect(names.map((name) => meaning(analysis, name))).toEqual(before);
      expect(analysis.problems().filter(isError)).toEqual([]);
      expect(rulesOf(analysis)).not.toContain('extends/lost-section');
    },
  );
  fc.assert(property, { numRuns: 300 });
  expect(sections).toBeGreaterThan(60);
});
