import { unzipSync } from 'fflate';
import { Designer } from './designer';
import { expect, isolatedTest, test } from './fixtures';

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

  await designer.choose('Workspace: Sample team', 'Rename…');
  await designer.dialog.getByLabel('Name').fill('Ours');
  await designer.page.keyboard.press('Enter');
  await expect(second.button('Workspace: Ours')).toBeVisible();

  await designer.choose('Workspace: Ours', 'Delete this workspace');
  await expect(second.page.getByText('Another tab has deleted this workspace')).toBeVisible();
  await second.field('Version').fill('4.0.0');
  await expect(second.page.getByText('Saved in this browser')).toBeVisible();
  await second.page.reload();
  await expect(second.field('Version')).toHaveValue('4.0.0');
  await expect(second.role('engineer')).toBeVisible();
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
  await designer.run('History');
  await expect(designer.dialog).toContainText('Before:');
});

isolatedTest(
  'edits that two tabs make at the same moment both survive',
  async ({ designer, page, context }) => {
    // A tab that hears nothing from the other is as late as a tab can be.
    await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
    const second = await new Designer(await context.newPage()).visit('/');
    await second.field('Description').fill('From the second');
    await second.page.reload();
    await expect(second.field('Description')).toHaveValue('From the second');

    await designer.field('Description').fill('From the first');
    await expect(page.getByText('Two tabs changed the same file')).toBeVisible();
    await designer.button('Workspace: Sample team').click();
    const { bytes } = await designer.download(
      page.getByRole('menuitem', { name: 'Download as a zip' }),
    );
    const texts = Object.values(unzipSync(bytes)).map((file) => Buffer.from(file).toString());
    expect(
      texts
        .join()
        .match(/From the \w+/g)
        .sort(),
    ).toEqual(['From the first', 'From the second']);
  },
);

test('the sample and a new role are added beside the work, not over it', async ({
  designer,
  page,
}) => {
  await designer.field('Version').fill('5.0.0');
  await designer.button('New item').click();
  await designer.dialog.getByLabel('Template').selectOption('Reviewer');
  await designer.dialog.getByLabel('Name').fill('second-reviewer');
  await page.keyboard.press('Enter');
  await expect(designer.field('Tool 1')).toHaveValue('Read');

  await designer.choose('Workspace: Sample team', 'New from the sample team');
  await designer.choose('Workspace: Sample team-2', /^Sample team$/);
  await expect(designer.role('second-reviewer')).toBeVisible();
  await designer.open('code-reviewer');
  await expect(designer.field('Version')).toHaveValue('5.0.0');
});

test('text that was stored broken opens, with its problem', async ({ designer, page }) => {
  await designer.typeAtEnd('oops');
  await page.reload();
  await expect(designer.editor).toContainText('oops');
  await expect(designer.problems).toContainText('code-reviewer.role.yaml:');
});

test('a workspace comes back whole from its zip', async ({ designer, page }) => {
  await designer.typeAtEnd('# not yet valid\n"');
  const before = await designer.text();
  await designer.button('Workspace: Sample team').click();
  const { bytes } = await designer.download(
    page.getByRole('menuitem', { name: 'Download as a zip' }),
  );
  await page
    .locator('input[accept=".zip"]')
    .setInputFiles({ name: 'Backup.zip', mimeType: 'application/zip', buffer: bytes });

  await expect(designer.button('Workspace: Backup')).toBeVisible();
  await designer.role('code-reviewer').click();
  await expect(designer.editor).toContainText('not yet valid');
  expect(await designer.text()).toBe(before);
});

test('history shows what a deletion took, and restores it after a reload', async ({
  designer,
  page,
}) => {
  await designer.choose('Actions for docs-writer', 'Delete');
  await designer.run('History');
  await expect(designer.dialog).toContainText('Before: delete docs-writer');
  await page.reload();
  await designer.choose('Workspace: Sample team', 'History…');
  await expect(designer.dialog.getByLabel('Differences')).toContainText('Keeps the handbook true');
  await designer.button('Restore all').click();
  await expect(designer.role('docs-writer')).toBeVisible();
});

test('what a newer release stored is not touched', async ({ designer, page }) => {
  await designer.field('Version').fill('6.0.0');
  const storedAfter = (version) =>
    page.evaluate(async (wanted) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('rolesmith', wanted));
      return JSON.stringify(
        await result(database.transaction('files').objectStore('files').getAll()),
      );
    }, version);
  const before = await storedAfter(99);
  await page.reload();
  await expect(page.getByText('A newer Rolesmith wrote the stored work')).toBeVisible();
  await designer.field('Version').fill('7.0.0');
  expect(await storedAfter(99)).toBe(before);
});
