import { expect, it } from 'vitest';
import { CATALOGUE } from '../catalogue/catalogue';
import { isError } from '../document/problem';
import { fixedFile } from '../refactor/apply-fix';
import { Analysis } from './analysis';
import { addressOf } from './edit-item';

it.each([
  ['identity/trait-collision', ['Let brief win', 'Let full win']],
  ['iris/copy-differs', [expect.stringMatching(/^Replace it with the one in /)]],
])('each choice that %s offers settles it', (rule, titles) => {
  const { files: filesOf, failing } = CATALOGUE[rule].example;
  const files = new Map(Object.entries(filesOf(failing)));
  const analysis = new Analysis(files);
  const { file, document, choices } = analysis.problems().find((problem) => problem.rule === rule);
  expect(choices.map(({ title }) => title)).toEqual(titles);

  for (const choice of choices) {
    const fixed = fixedFile(files, addressOf(analysis.documentsOf(file)[document]), choice);
    const left = new Analysis(new Map([...files, fixed])).problems();
    expect(left.filter((problem) => problem.rule === rule || isError(problem))).toEqual([]);
  }
});
