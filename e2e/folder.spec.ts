import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import AxeBuilder from '@axe-core/playwright';
import { Designer } from './designer';
import { expect, test as base } from './fixtures';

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

async function printedAddress(child) {
  for await (const line of createInterface(child.stdout)) {
    const address = /^Rolesmith is running at (\S+)$/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The server stopped.');
}

const test = base.extend({
  // Each test has a server of its own, and some calls to it are meant to fail.
  faults: async ({ context }, provide) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    await provide(faults);
    expect(faults).toEqual([]);
  },
  origin: [async ({}, provide) => provide(undefined), { scope: 'worker' }],

  serve: async ({}, provide) => {
    const children = [];
    await provide(async (root, port = '0') => {
      const args = ['dist/rolesmith.js', 'serve', root, '--port', port, '--no-open'];
      const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
      children.push(child);
      return {
        address: await printedAddress(child),
        read: (path) => readFileSync(join(root, path), 'utf8'),
        stop: () => child.kill() && once(child, 'exit'),
      };
    });
    for (const child of children) child.kill();
  },
});

test('edits reach the disk, the disk’s changes reach the page, and HEAD shows both', async ({
  page,
  folderOf,
  serve,
}) => {
  const root = folderOf({ [FILE]: ROLE });
  const author = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Add']])
    execFileSync('git', [...author, ...args], { cwd: root, stdio: 'pipe' });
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
  await designer.button('Compare…').click();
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
  expect(read(FILE)).toContain('Typed last');
});

test('other tools’ files become manifests, and export asks before it overwrites or widens', async ({
  page,
  folderOf,
  serve,
}) => {
  const agent = '---\nname: helper\ndescription: Helps.\ntools: Read\n---\nHelp out.\n';
  const root = folderOf({ '.claude/agents/helper.md': agent });
  const { address, read } = await serve(root);
  const designer = new Designer(page);
  const { dialog } = designer;
  await page.goto(address);
  await designer.button('Import 1 file').click();
  await designer.button('Add 1 role').click();
  await designer.field('Description').fill('Helps a lot.');

  await designer.button('Export').click();
  await dialog.getByText('Codex', { exact: true }).first().click();
  await designer.button('Export into the project…').click();
  await expect(dialog.getByLabel('Differences')).toContainText('Helps a lot.');
  expect(read('helper.role.yaml')).toContain('Helps a lot.');
  const axe = new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa']);
  expect((await axe.analyze()).violations).toEqual([]);

  const write = dialog.getByRole('button', { name: /^Write \d+ files/ });
  await dialog.getByLabel(/widened restriction/).check();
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
