import { stringify } from 'yaml';
import { publishTo, versioned } from '../lib/testing/registry';
import { freshDatabase, startServer } from '../lib/testing/server';
import { Designer } from './designer';
import { expect, expectAccessible, test as base } from './fixtures';

const TOKEN = 'a-token-for-tests';

// A server of their own: it is private, and what they publish must not reach other tests.
const test = base.extend({
  origin: [
    async ({}, provide) => {
      const cleanUps = [];
      const { env } = await freshDatabase('sqlite', (cleanUp) => cleanUps.push(cleanUp));
      const { origin, stop } = await startServer({ ...env, ROLESMITH_TOKEN: TOKEN });
      const auditor = (version, allowed) =>
        versioned(`auditor@${version}`, {
          parents: ['house'],
          allowed,
          metadata: { description: 'Checks the books' },
        });
      await publishTo(origin, [versioned('house@1.0.0'), auditor('1.0.0', ['Read'])], TOKEN);
      await publishTo(origin, [auditor('1.1.0', ['Read', 'Bash'])], TOKEN);
      await provide(origin);
      await stop();
      cleanUps.forEach((cleanUp) => cleanUp());
    },
    { scope: 'worker' },
  ],
});

async function signIn(page, token = TOKEN) {
  await page.getByLabel('Registry token').fill(token);
  await page.keyboard.press('Enter');
}

test('publishes from the designer, and offers to raise a version that is taken', async ({
  designer,
  page,
}) => {
  const { dialog } = designer;
  await designer.open('code-reviewer');
  await designer.run('Publish to the registry');
  await signIn(page, 'wrong');
  await expect(dialog).toContainText('not this registry’s token');
  await signIn(page);
  await expect(dialog).toContainText('2 roles to publish.');
  await designer.button('Publish', dialog).click();
  await expect(dialog).toContainText('2 roles published.');
  await designer.button('Done', dialog).click();

  await designer.field('Tool 3').fill('Bash');
  await designer.choose(/^Workspace/, 'Publish to the registry');
  await expect(dialog).toContainText('Since 1.2.0: Gains Bash.');
  await expect(designer.button('Publish', dialog)).toBeDisabled();
  await designer.button('Set the version to 1.3.0', dialog).click();
  await expect(dialog).toContainText('1 role to publish, 1 with more access.');
  await designer.button('Close', dialog).click();
  await expect(designer.field('Version')).toHaveValue('1.3.0');
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
  await expect(designer.field('Version')).toHaveValue('1.2.0');
});

test('a missing parent is a fix once the browser is signed in, and no error before', async ({
  designer,
  page,
}) => {
  const fix = designer.button('Add auditor@1.1.0 from the registry', designer.problems);
  const asked = page.waitForResponse('**/registry/parents');
  await designer.paste(stringify(versioned('junior@1.0.0', { parents: ['auditor'] })));
  expect(await (await asked).json()).toEqual({ found: [] });
  await expect(designer.problems).toContainText('There is no role auditor');

  await page.request.post('/api/v1/registry/session', { data: { token: TOKEN } });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await fix.click();
  await expect(designer.role('house')).toBeVisible();
  await expect(designer.problems.getByRole('button', { name: /There is no role/ })).toHaveCount(0);
});

test('signing in, searching and comparing need no script', async ({ browser, origin }) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${origin}/registry/house`);
  await signIn(page);
  await expect(page).toHaveURL(/house\/1\.0\.0$/);
  await expect(page.getByRole('region', { name: 'Dependents' })).toContainText('auditor');
  expect(await context.cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);

  await page.getByRole('link', { name: 'Rolesmith Registry' }).click();
  await page.getByLabel('Name or description').fill('books');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: '1 role' })).toBeVisible();
  await page.getByRole('link', { name: 'auditor' }).click();
  await expect(page.getByRole('region', { name: 'Changes from 1.0.0' })).toContainText(
    'Gains Bash',
  );
  await expect(page.locator('head meta[property="og:description"]')).toHaveAttribute(
    'content',
    'Checks the books · Read, Bash',
  );
  await page
    .getByRole('region', { name: 'History' })
    .getByRole('link', { name: /^1\.0\.0/ })
    .click();
  await page.getByRole('link', { name: 'Compare with 1.1.0' }).click();
  await expect(page.getByRole('region', { name: 'Changes from 1.1.0' })).toContainText(
    'Loses Bash',
  );
  await context.close();
});

test('signing in again is offered where the token has changed, and keeps a comparison', async ({
  designer,
  page,
  context,
}) => {
  await designer.run('Publish to the registry');
  await signIn(page);
  await expect(designer.dialog.getByRole('list', { name: 'Roles to publish' })).toBeVisible();
  await context.clearCookies();
  // The browser would log the real refusal as an error.
  await page.evaluate(() => {
    const usual = fetch;
    const refusal = JSON.stringify({ error: 'token-needed', message: 'No.' });
    window.fetch = async () => ((window.fetch = usual), new Response(refusal, { status: 401 }));
  });
  await designer.dialog.getByRole('radio', { name: 'Whole workspace' }).click();
  await expect(page.getByLabel('Registry token')).toBeVisible();

  await page.goto('/registry/auditor/1.0.0?against=1.1.0');
  await signIn(page);
  await expect(page.getByRole('region', { name: 'Changes from 1.1.0' })).toBeVisible();
});

test('the pages pass axe, and a version opens in the designer', async ({ page }) => {
  await page.goto('/registry');
  await signIn(page);
  await expect(page.getByRole('search')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'auditor' }).click();
  await expect(page.getByRole('region', { name: 'Graph' })).toContainText('house');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Open in designer' }).click();
  const designer = new Designer(page);
  await expect(designer.field('Version')).toHaveValue('1.1.0');
  await expect(designer.role('house')).toBeVisible();
});
