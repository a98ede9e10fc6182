import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importFiles } from '@/lib/testing/imports';
import { corpusFiles } from '@/lib/testing/reference';
import { flattened, rulesOf } from '@/lib/testing/roles';
import { Analysis } from '../language/analysis';
import { extractParent } from './extract-parent';
import { suggestGroups } from './suggest-groups';

const { changes } = importFiles(
  Object.fromEntries(corpusFiles().map((path) => [path, readFileSync(path)])),
);
const original = new Analysis(new Map(changes));

function promptsIn(analysis) {
  return original.roles().map(({ name }) => {
    const { role, instructions } = flattened(analysis, name).spec;
    return { name, role, instructions };
  });
}

it('leaves every prompt as it was, for each suggestion', () => {
  const suggestions = suggestGroups(original);
  expect(suggestions.filter(({ summary }) => summary.includes('section'))).not.toEqual([]);
  for (const { ids, name } of suggestions) {
    const extraction = extractParent(original, ids, name);
    const analysis = new Analysis(new Map([...changes, ...extraction.changes]));
    expect(promptsIn(analysis)).toEqual(promptsIn(original));
    expect(extraction.prompts.filter(({ before, after }) => before !== after)).toEqual([]);
  }
});

it('leaves every prompt as it was, when one suggestion is taken after another', () => {
  const analysis = new Analysis(new Map(changes));
  for (let round = 0; round < 12; round++) {
    const [{ ids, name }] = suggestGroups(analysis);
    analysis.update(extractParent(analysis, ids, name).changes);
  }
  expect(promptsIn(analysis)).toEqual(promptsIn(original));
  expect(rulesOf(analysis)).not.toContain('extends/lost-section');
});
