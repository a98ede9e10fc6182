import { unpack } from '../lib/testing/reference';
import { Designer } from './designer';
import { expect } from './fixtures';
import { committed, test } from './served';

const changedLines = (git) =>
  git('diff', '--unified=0')
    .split('\n')
    .filter((line) => /^[+-](?![+-]{2} )/.test(line));

test('an agent’s tools and prompt are changed in a real repository, and git shows only that', async ({
  page,
  serve,
}, testInfo) => {
  const root = unpack('NomaDamas+AutoRAG-Research', testInfo.outputPath('repo'));
  const git = committed(root);
  const file = '.claude/agents/pipeline-validator.md';
  const { address, read } = await serve(root);
  const before = read(file);
  const designer = await new Designer(page).visit(address);

  await designer.role('pipeline-validator').first().click();
  await expect(designer.form.getByRole('heading')).toHaveText('pipeline-validator');
  await designer.button('Remove Bash from Tools').click();
  await designer.field('Prompt').focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('Never run a command.\n');

  await expect.poll(() => read(file)).toMatch(/Never run a command\.\n$/);
  await expect.poll(() => git('status', '--porcelain')).toBe(` M ${file}\n`);
  const toolLine = before.split('\n').find((line) => /^(tools:.*|\s*- )Bash/.test(line));
  const withoutBash = toolLine.startsWith('tools:')
    ? [`+${toolLine.replace(/, Bash|Bash, /, '')}`]
    : [];
  expect(changedLines(git)).toEqual([`-${toolLine}`, ...withoutBash, '+Never run a command.']);
});
