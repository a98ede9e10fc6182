import { violationsOn, WCAG } from './axe';
import { sample } from './designer';
import { expect, test } from './fixtures';

async function openMatrix(designer) {
  await designer.show('Permissions');
  const grid = designer.review.getByRole('grid');
  const row = (name) =>
    grid
      .getByRole('row')
      .filter({ has: designer.page.getByRole('rowheader', { name: new RegExp(`^${name}\\b`) }) });
  await expect(grid).toBeVisible();
  return {
    grid,
    row,
    cell: (name, tool) => row(name).getByRole('gridcell', { name: new RegExp(`^${tool}:`) }),
    details: designer.review.getByRole('region', { name: 'Chosen cell' }),
    ask: (label) => designer.review.getByLabel('Question').selectOption({ label }),
  };
}

const agent = (name, tools) =>
  `---\nname: ${name}\ndescription: Works\ntools: ${tools}\n---\nGo.\n`;

test('questions count delegation, and the answer is saved as CSV', async ({ designer }) => {
  await designer.paste(agent('boss', 'Read, Agent(docs-writer)'));
  await designer.button('Add 1 role').click();
  const { row, ask } = await openMatrix(designer);
  await ask('Who can write files?');
  await expect(row('boss')).toContainText('via docs-writer');
  await expect(row('code-reviewer')).toHaveCount(0);

  const { name, bytes } = await designer.download(designer.button('Save CSV'));
  expect(name).toMatch(/permissions\.csv$/);
  expect(bytes.toString()).toContain('team-base: WebFetch denied');
  expect(bytes.toString()).toContain('\r\nboss,boss.role.yaml,agent,via docs-writer,');

  await designer.review.getByLabel('Include agents they can call').uncheck();
  await expect(row('boss')).toHaveCount(0);
});

test('a cell is edited by keyboard, as one undo step', async ({ designer, page }) => {
  const { row, cell, grid } = await openMatrix(designer);
  await row('docs-writer').getByRole('rowheader').click();
  await expect(row('docs-writer')).toHaveAttribute('aria-current', 'true');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await expect(cell('docs-writer', 'Grep')).toHaveAccessibleName('Grep: denied (docs-writer)');
  await expect(grid).toBeFocused();

  const original = sample('docs-writer.role.yaml');
  const edited = await designer.text();
  expect(edited).toContain('allowed: [Read, Glob, Edit, Write]');
  await designer.button('Undo edit of Grep').click();
  expect(await designer.text()).toBe(original);
});

test('a parent’s denial is explained, and leads to its line', async ({ designer }) => {
  const { cell, details } = await openMatrix(designer);
  await cell('docs-writer', 'WebFetch').click();
  await expect(details).toContainText('team-base denies WebFetch');
  await expect(designer.button('Allow', details)).toBeDisabled();
  await designer.button('Show the line in team-base').click();
  await expect(designer.editor).toContainText('denied: [WebFetch]');
});

test('a shared view cannot be edited', async ({ designer, otherBrowser }) => {
  await otherBrowser.visit(await designer.link());
  const { grid, details } = await openMatrix(otherBrowser);
  await grid.getByRole('gridcell').first().click();
  await expect(details).toContainText('read-only');
  await expect(otherBrowser.button('Deny', details)).toBeDisabled();
});

test('many roles are sorted, and only those in view are rendered', async ({
  designer,
  folderOf,
  page,
}) => {
  const files = Array.from({ length: 300 }, (_, index) => [
    `.claude/agents/w${index}.md`,
    agent(`w${index}`, index === 150 ? 'WebFetch' : 'Read'),
  ]);
  await designer.convert(folderOf(Object.fromEntries(files)));
  await designer.button('Add 300 roles').click();
  const { grid, row } = await openMatrix(designer);
  await expect(row('w0')).toBeInViewport();
  await grid.press('ControlOrMeta+End');
  await expect(row('w299')).toBeInViewport();
  expect(await grid.getByRole('row').count()).toBeLessThan(50);

  await grid.getByRole('columnheader', { name: 'WebFetch' }).click();
  await expect(row('w150')).toHaveAttribute('aria-rowindex', '2');
  await expect(row('w150')).toBeInViewport();
  await designer.run('w77');
  await designer.button('Permissions').click();
  await expect(page.locator('[role=row][aria-current]')).toBeInViewport();
});

for (const colorScheme of ['light', 'dark']) {
  test(`the matrix passes axe in ${colorScheme}`, async ({ designer, page }) => {
    await page.emulateMedia({ colorScheme });
    const { cell, details, ask, row } = await openMatrix(designer);
    const violations = () => violationsOn(page, { within: '[aria-label=Permissions]', tags: WCAG });
    await cell('frontend-engineer', 'Bash').click();
    await expect(details).toContainText('Bash(npm *)');
    expect(await violations()).toEqual([]);

    await ask('Who can run commands?');
    await expect(row('docs-writer')).toHaveCount(0);
    expect(await violations()).toEqual([]);
  });
}
