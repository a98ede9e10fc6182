import { expect, test } from './fixtures';

test('the first visit shows the sample team, under a strict policy', async ({
  designer,
  request,
}) => {
  await expect(designer.problems).toContainText('No problems in 10 roles');
  await designer.showMap();
  for (const type of [
    'merge',
    'override',
    'requires',
    'collaborates',
    'supervises',
    'reports_to',
  ]) {
    await expect(designer.review.locator(`[data-type=${type}]`).first()).toBeAttached();
  }
  const policy = (await request.get('/')).headers()['content-security-policy'];
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+';/);
  expect(policy).not.toContain('unsafe-eval');
});

test('the graph opens roles, and marks missing ones and cycles', async ({ designer }) => {
  await designer.node('team-base').click();
  await designer.node('engineer').click();
  await expect(designer.field('Name')).toHaveValue('engineer');
  await designer.field('Role').fill('nobody');
  await expect(designer.node('nobody')).toContainText('Missing');
  await designer.field('Role').fill('backend-engineer');
  await expect(designer.review.locator('[data-cycle]')).toHaveCount(2);
  await expect(designer.problems).toContainText('engineer → backend-engineer → engineer');
});

test('a problem leads to its role, field and line, and can be fixed', async ({
  designer,
  page,
}) => {
  await designer.paste(
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: typo}\nspec:\n  tools:\n    denyed: [Bash]\n',
  );
  await expect(designer.field('Name')).toHaveValue('typo');
  await designer.open('engineer');
  await designer.problems.getByText('is not denied').click();
  await expect(designer.form.locator('[data-current]')).toContainText('Did you mean');
  await expect(page.locator('.active-line-number')).toHaveText('6');
  await designer.button('Change to denied', designer.problems).click();
  await expect(designer.problems).toContainText('No problems in 11 roles');
});

test('With parents gives each value’s origin', async ({ designer }) => {
  await designer.open('frontend-engineer');
  await designer.show('With parents');
  await expect(designer.review.getByRole('listitem').filter({ hasText: 'WebFetch' })).toContainText(
    'team-base',
  );
  await designer.review
    .getByRole('listitem')
    .filter({ hasText: 'npm test' })
    .getByRole('button')
    .click();
  await expect(designer.field('Name')).toHaveValue('engineer');
});

test('a collapsed pane stays collapsed', async ({ designer, page }) => {
  await designer.button('Collapse form').click();
  await expect(designer.button('Expand form')).toBeVisible();
  await page.reload();
  await designer.button('Expand form').click();
  await expect(designer.field('Name')).toBeVisible();
});

test('a phone shows one pane at a time', async ({ designer, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(designer.editor).toBeHidden();
  await designer.button('Roles').click();
  await designer.open('engineer');
  expect(await page.evaluate(() => document.querySelector('header').scrollWidth)).toBe(390);
});

test('a view that crashes does not take the others down', async ({ designer, page, faults }) => {
  await page.evaluate(() => {
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (element, options) {
      if (!element.closest('[aria-label=Permissions]')) return observe.call(this, element, options);
      throw new Error('Planted fault');
    };
  });
  await designer.button('Permissions').click();
  await expect(page.getByText('This view stopped working')).toBeVisible();
  await designer.button('Edit').click();
  await designer.typeAtEnd('# still here');
  expect(await designer.text()).toContain('# still here');
  expect(faults.splice(0).filter((fault) => !fault.includes('Planted fault'))).toEqual([]);
});
