import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Designer } from './designer';
import { expect, expectAccessible } from './fixtures';
import { committed, test } from './served';

const FILE = 'roles/reader.role.yaml';
const ROLE = `apiVersion: ossa/v0.5
kind: Role
metadata:
  name: reader
  description: Reads
spec:
  role: Read.
  tools:
    allowed: [Read]
`;

test('edits reach the disk, the disk’s changes reach the page, and HEAD shows both', async ({
  page,
  folderOf,
  serve,
}) => {
  const root = folderOf({ [FILE]: ROLE });
  committed(root);
  const { address, read } = await serve(root);

  await page.goto(address.split('#')[0]);
  await expect(page.getByRole('main')).toContainText('lacks its secret');
  await page.goto(`${address}0`);
  await expect(page.getByRole('main')).toContainText('is not the server’s');

  const designer = await new Designer(page).visit(address);
  await expect(page.getByRole('banner')).toContainText(/repo.*Saved on disk/);
  await designer.field('Description').fill('Reads code');
  await expect.poll(() => read(FILE)).toBe(ROLE.replace('Reads', 'Reads code'));
  await page.reload();
  await expect(designer.editor).toContainText('Reads code');

  writeFileSync(join(root, FILE), read(FILE).replace('[Read]', '[Read, Bash]'));
  await expect(designer.editor).toContainText('Bash');
  await designer.show('Changes');

  await designer.button('Compare with HEAD').click();
  await expect(designer.review).toContainText('From git’s HEAD');
  await expect(designer.review).toContainText('Bash');
});

test('a conflict keeps both sides, and a stopped server loses nothing', async ({
  page,
  folderOf,
  serve,
}) => {
  const root = folderOf({ [FILE]: ROLE });
  const { address, read, stop } = await serve(root);
  const designer = await new Designer(page).visit(address);
  const banner = page.getByRole('alert').filter({ hasText: 'not being saved' });

  await page.route('**/folder-api/sync', (route) => route.abort());
  await designer.field('Description').fill('Mine');
  await expect(banner).toBeVisible();
  writeFileSync(join(root, FILE), ROLE.replace('Reads', 'Theirs'));
  await page.unrouteAll();
  await expect(page.getByText('changed on disk while you edited it')).toContainText(
    'roles/reader-conflict-1.role.yaml',
  );
  expect(read(FILE)).toContain('Mine');
  expect(read('roles/reader-conflict-1.role.yaml')).toContain('Theirs');
  await expect(banner).toBeHidden();

  await stop();
  await expect(banner).toContainText('The server does not answer');
  await designer.field('Description').fill('Typed last');
  await expect(designer.editor).toContainText('Typed last');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');
  await designer.visit((await serve(root, new URL(address).port)).address);
  await expect.poll(() => read(FILE)).toContain('Typed last');
});

test('export asks before it overwrites or widens', async ({ page, folderOf, serve }) => {
  const agent = '---\nname: helper\ndescription: Helps.\ntools: Read\n---\nHelp out.\n';
  const root = folderOf({
    '.claude/agents/helper.md': agent,
    'roles/helper.role.yaml': ROLE.replace('reader', 'helper'),
  });
  const { address, read } = await serve(root);
  const designer = new Designer(page);
  const { dialog } = designer;
  await designer.visit(address);
  await designer.role('helper').first().click();
  await expect(designer.editor).toContainText('apiVersion');
  await designer.field('Description').fill('Helps a lot.');

  await designer.button('Export').click();
  await dialog.getByText('Codex', { exact: true }).first().click();
  await designer.button('Export into the project…').click();
  await expect(dialog.getByLabel('Differences')).toContainText('Helps a lot.');
  expect(read('roles/helper.role.yaml')).toContain('Helps a lot.');
  await expectAccessible(page);

  const write = dialog.getByRole('button', { name: /^Write \d+ files/ });
  await dialog.getByLabel(/will not hold/).check();
  await expect(write).toBeDisabled();
  await dialog.getByLabel('Overwrite 1 file').check();
  writeFileSync(join(root, '.claude/agents/helper.md'), `${agent}Added meanwhile.\n`);
  await write.click();
  await expect(dialog).toContainText('changed after the differences were shown');
  await expect(dialog.getByLabel('Differences')).toContainText('Added meanwhile.');
  expect(existsSync(join(root, '.codex'))).toBe(false);

  await dialog.getByLabel('Overwrite 1 file').check();
  await write.click();
  await expect(dialog).toBeHidden();
  expect(read('.claude/agents/helper.md')).toContain('Helps a lot.');
  expect(existsSync(join(root, '.codex'))).toBe(true);
});
