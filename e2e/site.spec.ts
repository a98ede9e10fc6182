import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base } from '@playwright/test';
import { unzipSync } from 'fflate';
import { Designer } from './designer';
import { expect, watch, writeFolder } from './fixtures';
import { committed } from './served';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const BASE = '/team/roles/';
const TOKEN = `ghp_${'a1'.repeat(18)}`;

const agent = (name, more = '') =>
  `---\nname: ${name}\ndescription: Acts\ntools: Read, Bash\n${more}---\nGo.\n`;
const SET_UP = {
  '.claude/agents/lead.md': agent('lead', 'skills: [release]\n'),
  '.claude/agents/other.md': agent('other'),
  '.claude/skills/release/SKILL.md': '---\nname: release\ndescription: Ships\n---\nSee steps.md.\n',
  '.claude/skills/release/steps.md': 'Tag it.\n',
};

const test = base.extend({
  folderOf: async ({}, provide, testInfo) =>
    provide((files) => writeFolder(testInfo.outputPath('repo'), files)),

  /** Writes a site, and serves it below a path as the plainest file server would. */
  site: async ({ context }, provide, testInfo) => {
    const out = testInfo.outputPath('site');
    const server = createServer(({ url }, response) => {
      const path = new URL(url, 'http://host').pathname.replace(/\/$/, '/index.html');
      try {
        if (!path.startsWith(BASE)) throw new Error('It is outside the site.');
        const file = join(out, path.slice(BASE.length) + (extname(path) ? '' : '.html'));
        const body = readFileSync(file);
        response.setHeader('Content-Type', TYPES[extname(file)] ?? 'text/plain').end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    const faults = [];
    watch(context, origin, faults);
    await provide((...args) => {
      execFileSync(process.execPath, ['dist/rolesmith.js', 'site', '--out', out, ...args], {
        stdio: 'pipe',
      });
      return origin + BASE;
    });
    server.close();
    expect(faults).toEqual([]);
  },
});

test('the static designer edits, checks, draws, compares, exports and shares', async ({
  page,
  site,
}) => {
  const address = site();
  const designer = await new Designer(page).visit(address);
  await designer.field('Role').fill('nobody');
  await expect(designer.problems).toContainText('There is no role nobody');
  await designer.field('Role').fill('team-base');
  await designer.field('Tool 3').fill('Bash');
  await designer.showMap();
  await expect(designer.node('team-base')).toBeVisible();

  await designer.button('Export').click();
  await expect(designer.dialog).toContainText('built by this browser');

  const { bytes } = await designer.download();
  expect(Object.keys(unzipSync(bytes))).toContain('.claude/agents/code-reviewer.md');
  await designer.button('Close', designer.dialog).click();

  await designer.run('Compare with');
  await designer.dialog.getByLabel('Shared link').fill('hello');
  await designer.button('Compare', designer.dialog).click();
  await expect(designer.dialog).toContainText('This is no Rolesmith link');
  await designer.dialog.getByRole('button', { name: 'Before editing' }).click();
  await expect(designer.review).toContainText('Gains Bash');

  await designer.button(/^Workspace/).click();
  await expect(page.getByRole('menu')).not.toContainText('registry');
  await page.keyboard.press('Escape');
  const link = await designer.link();
  await expect(designer.dialog).not.toContainText('Short link');
  await page.goto(link);
  await expect(designer.field('Tool 3')).toHaveValue('Bash');
  await expect(page.getByText('Shared, read-only')).toBeVisible();

  const released = readFileSync('lib/links/fixtures/link-v1.txt', 'utf8').trim().split('#').at(-1);
  await page.goto(`${address}share#${released}`);
  await expect(page.getByText('Shared, read-only')).toBeVisible();
  await page.goto(`${address}embed/#${released}`);
  await expect(page.getByRole('link', { name: 'Open in Rolesmith' })).toHaveAttribute(
    'href',
    `${address}#${released}`,
  );
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('a catalogue is read-only until copied, and the copy gives a patch', async ({
  page,
  site,
  folderOf,
}) => {
  const root = folderOf({
    ...SET_UP,
    'CLAUDE.local.md': 'Mine.\n',
    'CLAUDE.md': `Use ${TOKEN}.\n`,
  });
  const git = committed(root);
  await page.goto(site(root, '--base-path', BASE));
  const designer = new Designer(page);
  await expect(page.getByRole('region', { name: 'Overview' })).toContainText(
    '2 agents · 1 skill · 1 instruction file',
  );
  await designer.role('CLAUDE.md').click();
  await expect(designer.editor).toContainText('SECRET_LEFT_OUT');
  await designer.open('lead');
  await expect(designer.field('Name')).not.toBeEditable();

  await designer.button('Save a copy').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await designer.edit();
  await designer.button('Remove Bash from Tools').click();
  await designer.button(/^Workspace/).click();
  const { bytes } = await designer.download(page.getByRole('menuitem', { name: 'as a patch' }));
  execFileSync('git', ['apply'], { cwd: root, input: bytes });
  expect(git('diff', '--unified=0')).toMatch(/\n-tools: Read, Bash\n\+tools: Read\n$/);
});

test('a folder is edited in place, and an outside edit is never lost', async ({ page, site }) => {
  // The browser's own private folder stands in for one that a person would pick.
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
    window.onDisk = async (path, text) => {
      const names = path.split('/');
      let folder = await navigator.storage.getDirectory();
      for (const name of names.slice(0, -1))
        folder = await folder.getDirectoryHandle(name, { create: true });
      const file = await folder
        .getFileHandle(names.at(-1), { create: text !== undefined })
        .catch(() => undefined);
      if (text === undefined) return (await file?.getFile())?.text().catch(() => undefined);
      const stream = await file.createWritable();
      await stream.write(text);
      await stream.close();
    };
  });
  const onDisk = (...args) => page.evaluate((given) => window.onDisk(...given), args);
  const designer = await new Designer(page).visit(site());
  for (const file of Object.entries(SET_UP)) await onDisk(...file);
  await designer.choose(/^Import$/, 'Open a folder');
  await expect(page.getByRole('region', { name: 'Overview' })).toContainText('2 agents · 1 skill');

  const LEAD = '.claude/agents/lead.md';
  await designer.open('lead');
  await designer.button('Remove Bash from Tools').click();
  await expect.poll(() => onDisk(LEAD)).toBe(SET_UP[LEAD].replace(', Bash', ''));
  await onDisk('.claude/agents/third.md', agent('third'));
  await expect(designer.role('third')).toBeVisible();

  // A hidden tab does not look for changes, so the two edits are sure to cross.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await onDisk(LEAD, agent('lead', 'model: opus\n'));
  await designer.field('Description').fill('Mine');
  await expect(page.getByText('changed on disk while you edited it')).toBeVisible();
  expect(await onDisk(`${LEAD}.conflict-1`)).toContain('model: opus');
  expect(await onDisk(LEAD)).toContain('description: Mine');

  await designer.choose('Actions for other', 'Delete');
  await expect.poll(() => onDisk('.claude/agents/other.md')).toBeUndefined();
  await page.reload();
  await expect(designer.field('Description')).toHaveValue('Mine');
});
