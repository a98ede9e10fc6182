import { expect, it } from 'vitest';
import { analyse, flattened, ossa, parents, rulesOf } from '@/lib/testing/roles';

const STEPS = '## Steps\n\nGo.\n\n### Then\n\nStop.';
const OWN = 'Hello.\n\n## Duties\n\nWork.\n';
const PLACED = `Hello.\n\n${STEPS}\n\n## Duties\n\nWork.\n`;
const MARKER = { from: 'base', headings: ['## Steps'], before: '## Duties' };

const parent = (preamble = `${STEPS}\n`, name = 'base') =>
  ossa(name, { instructions: { preamble } });
const child = (marker = {}, spec: object = { role: OWN }) =>
  ossa(
    'child',
    { extends: parents('base'), ...spec },
    { rolesmith: { sections: [{ ...MARKER, ...marker }] } },
  );
const specOf = (...roles) => flattened(analyse(...roles), roles.at(-1).metadata.name).spec;

it('puts a section at its place, and leaves no marker or empty field', () => {
  const analysis = analyse(parent(), child());
  const { manifest, fields } = analysis.effective(analysis.named('child'));
  expect(manifest).toEqual(ossa('child', { role: PLACED }));
  expect(fields.map(({ parts }) => parts.map(({ origin }) => origin.name))).toEqual([
    ['child', 'base', 'child'],
  ]);
  expect(rulesOf(analysis)).toEqual([]);
});

it('leaves a section without a marker in the preamble', () => {
  expect(specOf(parent(`${STEPS}\n\n## New\n\nAlso.\n`), child())).toEqual({
    role: PLACED,
    instructions: { preamble: '## New\n\nAlso.\n' },
  });
});

it('puts a section into the child’s own preamble', () => {
  const marked = child({ in: 'preamble' }, { instructions: { preamble: OWN } });
  expect(specOf(parent(), marked)).toEqual({ instructions: { preamble: PLACED } });
});

it('gives a grandchild the same prompt, whatever else it extends', () => {
  const other = parent('No heading.\n\n## Steps\n\nOther.\n', 'other');
  const grandchild = ossa('grandchild', { extends: parents('child', 'other') });
  expect(specOf(parent(), other, child(), grandchild)).toEqual({ role: PLACED, ...other.spec });
});

it('drops the markers with the prompt that a grandchild replaces', () => {
  const grandchild = ossa('grandchild', { extends: parents('child'), role: OWN });
  expect(specOf(parent(), child(), grandchild)).toEqual({ role: OWN, ...parent().spec });
});

it('finds the section of a parent that was renamed', () => {
  expect(specOf(parent(), child({ from: 'old-name' })).role).toBe(PLACED);
});

it('places a section once, however often it is named', () => {
  const marked = child({ headings: ['## Steps', '### Then', '## Steps'] });
  expect(specOf(parent(), marked).role).toBe(PLACED);
});

it.each([
  [{ before: '## Gone' }, { role: `${OWN}\n${STEPS}\n` }],
  [{ headings: ['## Gone'] }, { role: OWN, ...parent().spec }],
])('keeps the text at the end for the marker %j, and warns', (marker, spec) => {
  const analysis = analyse(parent(), child(marker));
  expect(flattened(analysis, 'child').spec).toEqual(spec);
  expect(analysis.problems()).toMatchObject([
    {
      rule: 'extends/lost-section',
      severity: 'warning',
      message: expect.stringContaining('## Gone'),
    },
  ]);
});
