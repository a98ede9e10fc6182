import { join } from 'node:path';
import { MOCK_CLIENT, pathWith } from '../lib/testing/mock-programs';
import { expect, expectAccessible } from './fixtures';
import { test } from './served';

const agent = (name, description) =>
  `---\nname: ${name}\ndescription: ${description}\ntools: Read\n---\nBe <b>${name}</b>.\n`;

test('Try predicts a request, shows the real one, and ranks agents for a task', async ({
  page,
  folderOf,
  serve,
}) => {
  const root = folderOf({
    '.claude/agents/reader.md': agent('reader', 'Reads code'),
    '.claude/agents/writer.md': agent('writer', 'Writes documentation'),
  });
  const { address, read } = await serve(root, '0', {
    PATH: pathWith(join(root, '../programs'), MOCK_CLIENT),
  });
  await page.goto(address);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const view = page.getByRole('region', { name: 'Try', exact: true });
  await button('Try').click();
  await expect(view).toContainText('Predicted');
  await button('Prompt').click();
  await expect(view).toContainText('Be <b>reader</b>.');

  await button('Run in the real client').click();
  await expect(view).toContainText('Sent by Claude Code');
  await expect(view).toContainText('It got the tool Bash, which Rolesmith says it does not.');

  await page.getByLabel('A task').fill('write the documentation');
  const first = page.getByRole('list', { name: 'Candidates' }).getByRole('button').first();
  await expect(first).toContainText('writer');
  await expectAccessible(page);
  await first.click();
  await expect(view).toContainText(/Predicted.*writer\.md/);
  await button('Expect the first for this task').click();
  await expect.poll(() => read('rolesmith.config.yaml')).toContain('agent: writer');

  await page.getByRole('radio', { name: 'Gemini' }).click();
  await expect(view).toContainText('as Export would write it');
  await button('Run in the real client').click();
  await expect(view.getByRole('alert')).toContainText('Gemini CLI is not installed');
});
