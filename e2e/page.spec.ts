import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectAccessible, test, writeFolder } from './fixtures';

const MARKUP = '</pre></script><img src=x onerror=alert(1)>';
const TOKEN = `ghp_${'a1'.repeat(18)}`;
const agent = (name, tools, body) =>
  `---\nname: ${name}\ndescription: Acts\ntools: ${tools}\n---\n${body}\n`;

/** From disk, with the network off. */
async function openFile(browser, path, html, options) {
  writeFileSync(path, html);
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith('file:') || faults.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  return { page, faults };
}

test('a review opens from disk on a phone, and can be searched', async ({ browser }, testInfo) => {
  const before = {
    '.claude/agents/lead.md': agent('lead', 'Agent(helper)', 'Lead.'),
    '.claude/agents/helper.md': agent('helper', 'Read', 'Help.'),
  };
  const after = {
    ...before,
    '.claude/agents/helper.md': agent('helper', 'Read, Bash', `Zebra ${MARKUP} ${TOKEN}`),
    '.claude/settings.local.json': '{"permissions": {"allow": ["Bash(mine *)"]}}',
  };
  const sides = Object.entries({ before, after }).map(([name, files]) =>
    writeFolder(testInfo.outputPath(name), files),
  );
  const html = execFileSync(process.execPath, [
    'dist/rolesmith.js',
    'diff',
    ...sides,
    '--format',
    'html',
  ]).toString();
  for (const text of [TOKEN, 'Bash(mine', testInfo.outputPath()]) expect(html).not.toContain(text);

  const phone = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' };
  const { page, faults } = await openFile(browser, testInfo.outputPath('review.html'), html, phone);
  const section = (name) => page.getByRole('region', { name });
  await expect(
    section('Differences').getByRole('article').filter({ hasText: 'Gains Bash.' }),
  ).toContainText('gains access');
  await expect(section('Permissions').getByRole('row', { name: /lead/ })).toContainText('↳');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await section('Map').getByRole('link', { name: 'helper' }).click();
  await expect(section('Items').getByText(MARKUP)).toBeVisible();
  await page.getByRole('searchbox').fill('zebra');
  await expect(section('Items').getByRole('group')).toHaveCount(1);
  expect(faults).toEqual([]);
  await page.getByRole('searchbox').fill('');
  await expectAccessible(page);
  await page.context().close();
});

test('Share leads with a page until links have an address that others can open', async ({
  designer,
  browser,
}, testInfo) => {
  const first = designer.dialog.getByRole('region').first();
  await designer.button('Share').click();
  await expect(first).toHaveAccessibleName('As a page');
  const { bytes } = await designer.download(designer.button('Save as a page'));
  const { page } = await openFile(browser, testInfo.outputPath('role.html'), bytes);
  await expect(page.getByRole('region', { name: 'Map' }).getByRole('link')).toHaveCount(2);
  await page.context().close();

  await designer.dialog.getByLabel('Opens in').fill('roles.example');
  await expect(designer.dialog).toContainText('must be the address of a designer');
  await designer.dialog.getByLabel('Opens in').fill('https://roles.example/team/');
  await designer.button('Close', designer.dialog).click();
  expect(await designer.link()).toMatch(/^https:\/\/roles\.example\/team\/share#v1\./);
  await expect(first).toHaveAccessibleName('As a link');
});
