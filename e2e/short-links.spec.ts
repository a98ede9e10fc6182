import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { chromium } from '@playwright/test';
import { startServer } from '../lib/testing/server';
import { findChromium } from '../scripts/find-chromium';
import { Designer, sample } from './designer';
import { expect, test } from './fixtures';

async function shortLink(designer) {
  await designer.button('Share').click();
  await designer.dialog.getByRole('radio', { name: 'Short link' }).click();
  await designer.button('Encrypt and upload').click();
}

const linkIn = (designer) => designer.dialog.getByLabel('Link', { exact: true }).inputValue();

test('on a plain-HTTP host a short link is made, copied, opened and revoked', async ({}, testInfo) => {
  const server = await startServer({
    ROLESMITH_DATA_DIR: testInfo.outputPath(),
    ROLESMITH_ALLOWED_HOSTS: 'intranet.test',
  });
  const args = ['--host-resolver-rules=MAP intranet.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const newDesigner = async () => new Designer(await browser.newPage());
    const maker = await (
      await newDesigner()
    ).visit(server.origin.replace('127.0.0.1', 'intranet.test'));
    expect(await maker.page.evaluate(() => [crypto.subtle, navigator.clipboard])).toEqual([
      undefined,
      undefined,
    ]);
    const upload = maker.page.waitForRequest(/api\/v1\/links/);
    await shortLink(maker);
    const link = await linkIn(maker);
    expect(link.length).toBeLessThan(110);
    expect((await upload).url()).not.toContain(link.split('#')[1]);
    await expect(maker.dialog).not.toContainText('this computer’s own');

    await maker.button('Copy link').click();
    await maker.button('Close').click();
    await maker.roles.getByPlaceholder('Filter').press('ControlOrMeta+v');
    await expect(maker.roles.getByPlaceholder('Filter')).toHaveValue(link);

    const reader = await (await newDesigner()).visit(link);
    expect(await reader.text()).toBe(sample('code-reviewer.role.yaml'));
    await maker.button('Share').click();
    await maker.dialog.getByRole('radio', { name: 'Short link' }).click();
    await maker.button('Revoke').click();
    await expect(maker.button('Revoke')).toHaveCount(0);
    await reader.page.reload();
    await expect(reader.page.getByText('was revoked')).toBeVisible();
  } finally {
    await browser.close();
    await server.stop();
  }
});

test('another site embeds a link, and cannot frame the designer', async ({
  designer,
  page,
  request,
  faults,
}) => {
  await shortLink(designer);
  await expect(designer.dialog).toContainText('A short link opens on no other');
  await designer.button('Embed in a wiki').click();
  const code = await designer.dialog.getByLabel('Code to embed').inputValue();
  const wiki = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(code),
  );
  await once(wiki.listen(0, '127.0.0.1'), 'listening');
  const address = `http://localhost:${wiki.address().port}/`;
  await page.goto(address);

  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('main')).toContainText('Never print or commit a secret');
  const { violations } = await new AxeBuilder({ page }).include(['iframe', 'main']).analyze();
  expect(violations).toEqual([]);
  await frame.getByRole('radio', { name: 'Map' }).click();
  await expect(frame.getByTitle('team-base')).toBeVisible();
  expect((await request.get('/')).headers()['content-security-policy']).toContain(
    "frame-ancestors 'none'",
  );
  wiki.close();
  expect(faults.splice(0).filter((fault) => !fault.includes(address))).toEqual([]);
});

test('the designer edits and exports while the database is down', async ({ browser }, testInfo) => {
  const notAFolder = testInfo.outputPath('file');
  writeFileSync(notAFolder, '');
  const server = await startServer({ ROLESMITH_DATA_DIR: notAFolder });
  const page = await browser.newPage();
  try {
    const designer = await new Designer(page).visit(server.origin);
    await designer.field('Version').fill('3.0.0');
    expect(await designer.text()).toContain('version: 3.0.0');
    await shortLink(designer);
    await expect(designer.dialog.getByRole('alert')).toContainText('database cannot be used');
  } finally {
    await page.close();
    await server.stop();
  }
});
