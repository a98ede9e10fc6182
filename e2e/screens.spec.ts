import { expect, test } from './fixtures';

/** What reaches past the window's sides, unless something around it scrolls or clips on purpose. */
function overflowing(page) {
  return page.evaluate(() => {
    const WIDE_ON_PURPOSE = '[role=grid], table, .react-flow, .truncate, .sr-only';
    return [...document.querySelectorAll('header *, main *, [role=dialog] *')]
      .filter(
        (element) =>
          !element.parentElement.closest(WIDE_ON_PURPOSE) && !element.matches(WIDE_ON_PURPOSE),
      )
      .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
      .map((element) => element.outerHTML.slice(0, 120));
  });
}

async function expectApart(first, second) {
  const overlap = async () => {
    const [a, b] = [await first.boundingBox(), await second.boundingBox()];
    return (
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    );
  };
  // Shorter than a toast's life, but time enough for it to glide into place.
  await expect.poll(overlap, { timeout: 3000 }).toBe(false);
}

test('nothing overflows a phone', async ({ designer, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [tab, sign] of [
    ['With parents', 'Denied tools'],
    ['Permissions', 'agents'],
    ['Map', 'Most used'],
    ['Changes', 'Review a change'],
    ['Preview', '.claude/agents'],
    ['Activation', 'would be on'],
    ['Assign', 'can start'],
    ['Identity', 'assemble-role'],
  ]) {
    await designer.show(tab);
    await expect(designer.review).toContainText(sign);
    expect.soft(await overflowing(page), tab).toEqual([]);
  }
  for (const [command, sign] of [
    ['New item', 'Template'],
    ['Export', 'Items that'],
    ['Share', 'It holds'],
    ['Compare with', 'A folder'],
    ['Convert between', 'gains access'],
    ['Extract a parent', 'Nothing to suggest'],
    ['Keyboard shortcuts', 'Outline'],
  ]) {
    await designer.run(command);
    await expect(designer.dialog).toContainText(sign);
    expect.soft(await overflowing(page), command).toEqual([]);
    await designer.button('Close', designer.dialog).click();
  }
});

test('a toast covers neither a pane nor a dialog’s buttons', async ({ designer, page }) => {
  const toast = page.locator('[data-sonner-toast]');
  await designer.choose('Actions for docs-writer', 'Delete');
  await expect(toast).toBeInViewport({ ratio: 1 });
  await expectApart(toast, designer.form);
  await expectApart(toast, designer.problems.getByTitle('Hide the problems'));

  await page.setViewportSize({ width: 390, height: 800 });
  await expectApart(toast, page.getByRole('navigation', { name: 'Panes' }));
  await designer.button('Export').click();
  await expect(designer.dialog).toContainText('Items that');
  await expectApart(toast, designer.button('Download'));
});

test('a view stays as it was when the screen turns narrow and back', async ({ designer, page }) => {
  await page.getByRole('separator').first().press('ArrowRight');
  const { width } = await designer.roles.boundingBox();
  expect(width).toBeGreaterThan(250);
  await designer.show('Try');
  const task = page.getByLabel('A task');
  await task.fill('review this change');

  await page.setViewportSize({ width: 800, height: 900 });
  await expect(designer.roles).toBeHidden();
  await expect(task).toHaveValue('review this change');
  await expect.poll(async () => (await designer.review.boundingBox()).width).toBe(800);

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(designer.roles).toBeVisible();
  await expect(task).toHaveValue('review this change');
  await expect.poll(async () => (await designer.roles.boundingBox()).width).toBeCloseTo(width, -1);
});

test('an empty workspace offers only the commands that work there', async ({ designer, page }) => {
  await designer.choose(/^Workspace/, 'New workspace');
  await designer.dialog.getByLabel('Name').fill('Empty');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No roles yet')).toBeVisible();

  await designer.button('Search or run').click();
  await expect(designer.dialog).toContainText('New item');
  await expect(designer.dialog).not.toContainText('Share');
  await designer.dialog.getByRole('option', { name: 'Import' }).click();
  await page.getByRole('menuitem', { name: 'Paste text' }).click();
  await expect(designer.dialog).toContainText('Paste a role');
});

test('an unknown address leads back to the designer', async ({ page, faults }) => {
  expect((await page.goto('/nothing')).status()).toBe(404);
  await page.getByRole('link', { name: 'Open the designer' }).click();
  await expect(page.getByRole('region', { name: 'Roles', exact: true })).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
});
