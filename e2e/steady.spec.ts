import { sample } from './designer';
import { expect, test } from './fixtures';

/** Two clicks at one spot, the second after the first has had its effect. */
async function clickTwice(page, button, done) {
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await done();
  await page.mouse.click(x + width / 2, y + height / 2);
}

const role = (name, spec) =>
  `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: ${name}}\nspec: ${spec}\n`;

test('two clicks apply one fix', async ({ designer, page }) => {
  await designer.paste(role('typos', '{tools: {allowed: [glob, grep]}}'));
  await expect(designer.problems).toContainText('2 warnings');
  const fix = designer.problems.getByRole('button', { name: /^Change to/ }).first();
  await clickTwice(page, fix, () => expect(designer.problems).toContainText('1 warning'));
  expect(await designer.text()).toContain('[Glob, grep]');
});

test('a double click removes one entry of a list', async ({ designer }) => {
  await designer.button('Remove Tool 1').dblclick();
  expect(await designer.text()).toContain('allowed: [Grep, Glob]');
});

test('two clicks delete one agent', async ({ designer, page }) => {
  await designer.show('Assign');
  await designer.review.getByRole('radio', { name: /Agents/ }).click();
  for (let added = 0; added < 3; added++) await designer.button('Add agent').click();
  const deletes = designer.review.getByRole('button', { name: /^Delete/ });
  await clickTwice(page, deletes.first(), () => expect(deletes).toHaveCount(2));
  await page.mouse.move(0, 0);
  await expect(designer.review.getByRole('list', { name: 'Agents' }).locator('> li')).toHaveCount(
    2,
  );
});

test('two clicks dismiss one change, which can be undone after a reload', async ({
  designer,
  page,
  folderOf,
}) => {
  const edited = (name) => [name, sample(name).replace('description: ', 'description: Now ')];
  await designer.run('Compare with');
  await expect(designer.dialog).toContainText('Drop them here');
  await designer.drop(
    folderOf(Object.fromEntries(['code-reviewer.role.yaml', 'docs-writer.role.yaml'].map(edited))),
  );
  const cards = designer.review.getByRole('article');
  await expect(cards.first().getByLabel('Differences')).toContainText('Now');
  await clickTwice(page, designer.button('Dismiss').first(), () => expect(cards).toHaveCount(1));

  await page.reload();
  await expect(cards).toHaveCount(1);
  await designer.button('Undo dismiss code-reviewer').click();
  await expect(cards).toHaveCount(2);
  await designer.button('Accept').first().click();
  await designer.button('Undo', page.locator('[data-sonner-toast]')).click();
  await expect(cards).toHaveCount(2);
});

test('views keep what was typed in them, and Back returns to one', async ({ designer, page }) => {
  await designer.show('Activation');
  await designer.review.getByLabel('Open files').fill('a.ts');
  await designer.show('Permissions');
  await page.getByLabel('Filter the matrix by role').fill('review');
  await designer.show('Graph');
  await designer.show('Activation');
  await expect(designer.review.getByLabel('Open files')).toHaveValue('a.ts');
  await page.goBack();
  await expect(page.getByLabel('Filter the matrix by role')).toBeVisible();
  await expect(page.getByLabel('Filter the matrix by role')).toHaveValue('review');
});
