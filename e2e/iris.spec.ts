import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { violationsOn } from './axe';
import { expect, test } from './fixtures';

const scribe = readFileSync('examples/iris/sol-scribe-1.sprite.yaml', 'utf8');

test('IRIS documents are edited in the form, drawn and shared', async ({
  designer,
  otherBrowser,
  page,
}) => {
  await designer.convert(resolve('examples/iris'));
  await expect(designer.problems).toContainText('No problems in 15');
  await designer.open('Ship a release');
  await designer.showMap();
  await expect(designer.map.locator('[data-label=step]')).toHaveCount(4);
  await expect(
    designer.map.locator('[data-label=step]').getByText('2: write-notes'),
  ).toBeAttached();
  await expect(designer.map.locator('[data-type=gate]')).toHaveCount(2);
  await expect(designer.map.locator('[data-type=member]')).toHaveCount(2);

  await designer.edit();
  await designer.button('Pick a sprite').nth(2).click();
  await page.getByRole('option', { name: 'SOL-AUDITOR-1' }).click();
  await expect(designer.problems).toContainText('SOL-AUDITOR-1 has no capability write-notes');
  await designer.field('Action').nth(2).fill('audit');
  const actions = await designer.field('Action').count();
  await designer.button('Add step').click();
  await page.getByRole('option', { name: 'SOL-AUDITOR-1' }).click();
  await expect(designer.field('Action').nth(actions)).toHaveValue('audit');
  await expect(designer.problems).toContainText('No problems');

  await otherBrowser.visit(await designer.link());
  await expect(otherBrowser.problems).toContainText('No problems in 4');
});

test('lenient validation is a switch, and changes the text only by its fix', async ({
  designer,
  otherBrowser,
  page,
}) => {
  await designer.paste(`${scribe}colour: red\n`);
  await expect(designer.problems).toContainText('colour is not a field here');
  await page.getByRole('radio', { name: 'Lenient' }).click();
  await expect(designer.problems).toContainText('was left out');
  await page.reload();
  await expect(designer.problems).toContainText('was left out');
  await otherBrowser.visit(await designer.link());
  await expect(otherBrowser.problems).toContainText('was left out');
  await designer.button('Close', designer.dialog).click();

  expect(await designer.text()).toContain('colour: red');
  await designer.button('Write the lenient result', designer.problems).click();
  await expect(designer.problems).toContainText('No problems');
  expect(await designer.text()).toBe(scribe);
});

test('a role becomes a sprite with a report, and its fingerprint is computed on request', async ({
  designer,
  page,
}) => {
  await designer.run('Convert between role and IRIS');
  await expect(designer.dialog).toContainText('A sprite has no tool limits');
  await designer.button('Add it, without the tool limits').click();
  await expect(designer.field('Name').first()).toHaveValue('CODE-REVIEWER');
  await designer.field('System prompt').fill('Other words');
  await expect(designer.problems).toContainText('The fingerprint does not match');
  await designer.show('With parents');
  await page.getByRole('radio', { name: 'SHA-256' }).click();
  await expect(designer.review).toContainText('sha256:');
  await designer.button('Store it').click();
  await expect(designer.problems).toContainText('No problems');

  await designer.run('Convert between role and IRIS');
  await designer.button('Add the role').click();
  await expect(designer.field('Name').first()).toHaveValue('code-reviewer-2');
});

test('a role starts from an identity, which is assembled as it is edited', async ({
  designer,
  page,
}) => {
  await designer.show('Identity');
  await designer.button('Auditor', page.getByRole('group', { name: 'Tier T2' })).click();
  await designer.button('Start a role').click();
  await designer.button('Add iron law').click();
  await page.keyboard.type('Never guess');
  await expect(designer.review).toContainText('"Never guess"');
  await designer.review.getByLabel('Include the roster’s traits').check();
  await expect(designer.review).toContainText('"ask-when-unsure"');
  expect(await violationsOn(page, { within: '[data-pane=review]' })).toEqual([]);

  await designer.show('Preview');
  await expect(designer.review).toContainText('Standing disciplines');
  await designer.show('Graph');
  await expect(designer.review.locator('[aria-current=true]')).toContainText('T2');
});

test('the server offers each schema at a stable address', async ({ request }) => {
  for (const name of ['ossa-role', 'mplp-role', 'iris', 'roster']) {
    const response = await request.get(`/schemas/${name}.schema.json`);
    expect((await response.json()).$schema).toContain('json-schema.org');
  }
  expect((await request.get('/schemas/constructor')).status()).toBe(404);
});

test('a council takes in a sprite that exists', async ({ designer, page }) => {
  await designer.convert(resolve('examples/iris'));
  await designer.open('Release council');
  await designer.form.getByRole('button', { name: 'Add an existing sprite' }).click();
  await page.getByRole('option', { name: 'SOL-SCRIBE-1' }).click();
  await expect.poll(() => designer.text()).toContain('name: SOL-SCRIBE-1');
  await expect(designer.problems).toContainText('No problems');
});
