import { unzipSync } from 'fflate';
import { Designer } from './designer';
import { expect, test } from './fixtures';

test('text typed just before a reload is there after it', async ({ designer, page }) => {
  await designer.open('engineer');
  await designer.typeAtEnd('# typed at the last moment');
  await page.reload();
  await expect(designer.editor).toContainText('# typed at the last moment');
});

test('a failed save is visible, and the work can be downloaded and recovered', async ({
  designer,
  page,
}) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await designer.field('Version').fill('7.7.7');
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toContainText(
    'storage is full',
  );
  const { bytes } = await designer.download(designer.button('Download all'));
  expect(Buffer.from(unzipSync(bytes)['code-reviewer.role.yaml']).toString()).toContain('7.7.7');

  await page.reload();
  await expect(designer.field('Version')).toHaveValue('7.7.7');
});

test('two tabs follow each other', async ({ designer, context }) => {
  const second = await new Designer(await context.newPage()).visit('/');
  await second.field('Version').fill('3.0.0');
  await expect(designer.field('Version')).toHaveValue('3.0.0');
});

test('a deleted workspace can be brought back', async ({ designer, page }) => {
  await designer.choose('Workspace: Sample team', 'New workspace…');
  await designer.dialog.getByLabel('Name').fill('Mine');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No roles yet')).toBeVisible();
  await designer.paste('apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: only}\nspec: {}\n');
  await expect(designer.role('only')).toBeVisible();

  await designer.choose('Workspace: Mine', 'Delete this workspace');
  await expect(designer.role('engineer')).toBeVisible();
  await designer
    .button('Undo', page.getByRole('listitem').filter({ hasText: 'Deleted the workspace' }))
    .click();
  await expect(designer.role('only')).toBeVisible();
});
