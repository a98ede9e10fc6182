import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse, flattened, ossa, parents } from '@/lib/testing/roles';
import { isError } from '../document/problem';
import { extractParent, ExtractionError } from './extract-parent';
import { sharedParagraphs } from './paragraphs';
import { suggestGroups } from './suggest-groups';

const HOUSE = 'Always say what you checked and how you did it.';
const idsOf = (analysis, ...names) => names.map((name) => analysis.named(name).id);
const worker = (name) =>
  ossa(name, {
    role: `You are ${name}.\n\n${HOUSE}\n`,
    instructions: { constraints: ['No secrets', `Only ${name}`] },
    tools: { allowed: ['Read', 'Grep'] },
  });

it('moves what the roles share into an abstract parent', () => {
  const analysis = analyse(worker('a'), worker('b'));
  analysis.update(extractParent(analysis, idsOf(analysis, 'a', 'b'), 'base').changes);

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
      summary: '1 paragraph, 1 constraint and 2 allowed tools',
    },
  ]);
});

it('leaves a persona that a child has replaced, since the child would gain it', () => {
  const analysis = analyse(
    worker('a'),
    worker('b'),
    ossa('c', { extends: parents('a'), role: 'Other' }),
  );
  const { kept } = extractParent(analysis, idsOf(analysis, 'a', 'b'), 'base');
  expect(kept.map(({ label }) => label)).toEqual(['persona paragraphs']);
});

it('keeps headings with their sections, and code blocks whole', () => {
  const text = (own) =>
    `## Same\n\n${HOUSE}\n\n## Differs\n\n${own}\n\n\`\`\`\n${HOUSE}!\n\n${own}\n\`\`\`\n`;
  expect(sharedParagraphs([text('One'), text('Two')])).toEqual(['## Same', HOUSE]);
});

it('keeps each role’s tools, and loses or doubles no sentence', () => {
  const pieces = [
    '## Heading',
    'Mind the following:',
    '```\nsome code that is shared\n\nand more\n```',
    ...'ABC'.split('').map((x) => `${x} is said. ${HOUSE}`),
  ];
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const prose = maybe(
    fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
      .map((list) => `${list.join('\n\n')}\n`),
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
    const sentences =
      `${role ?? ''}\n${instructions?.preamble ?? ''}`.match(/[^\s.][^.\n]*/g) ?? [];
    return [sentences, instructions?.constraints ?? [], tools?.allowed, tools?.denied ?? []].map(
      (items) => items?.toSorted(),
    );
  };

  let extracted = 0;
  const property = fc.property(
    fc.array(model, { minLength: 2, maxLength: 5 }),
    fc.nat(3),
    (models, first) => {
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
      try {
        analysis.update(
          extractParent(
            analysis,
            idsOf(analysis, ...names.slice(first % (names.length - 1)).slice(0, 2)),
            'base',
          ).changes,
        );
        extracted++;
      } catch (error) {
        expect(error).toBeInstanceOf(ExtractionError);
      }
      expect(names.map((name) => meaning(analysis, name))).toEqual(before);
      expect(analysis.problems().filter(isError)).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 500 });
  expect(extracted).toBeGreaterThan(250);
});
