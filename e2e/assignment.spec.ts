import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { violationsOn } from './axe';
import { expect, test } from './fixtures';

async function openAssign(designer) {
  const { review } = designer;
  await designer.show('Assign');
  const order = review.getByRole('list', { name: 'Activation order' });
  return {
    order,
    row: (name) =>
      order
        .getByRole('button')
        .filter({ has: designer.page.getByText(name, { exact: true }) })
        .first(),
    part: (name) => review.getByRole('region', { name, exact: true }),
    show: (name) => review.getByRole('radio', { name }).click(),
    load: (text) =>
      review
        .locator('input[type=file]')
        .setInputFiles({ name: 'crew.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) }),
  };
}

test('the example agents take the sample roles, and a search narrows them', async ({
  designer,
}) => {
  const { order, row, part } = await openAssign(designer);
  await designer.button('Use example agents').click();
  await expect(row('release-manager')).toContainText('builder');
  await row('release-manager').click();
  await expect(part('Agents, best first')).toContainText(/planner.*Lacks capabilitiescut-release/);
  await expect(part('Tools to provision')).toContainText('priority 6');
  await expect(part('Starting context')).toContainText('You are `builder`');

  await expect(designer.button('Roles', designer.review)).toBeFocused();
  await designer.page.keyboard.press('Enter');
  await expect(row('release-manager')).toBeFocused();
  await designer.review.getByLabel('Category').selectOption('coordination');
  await expect(order.getByRole('button')).toHaveText([/delivery-lead/]);
  await designer.review.getByLabel('Capability', { exact: true }).fill('release');
  await expect(designer.review).toContainText('No role matches');
});

test('an agent from the form is matched, outlasts a reload and is saved', async ({
  designer,
  page,
}) => {
  const { row, part, show } = await openAssign(designer);
  await show('Agents');
  await designer.button('Add agent').click();
  await part('Agents').getByLabel('Name').fill('<b>ann</b>');
  await part('Agents').getByLabel('Capabilities').fill('Cut a release');
  await part('Agents').getByLabel('Tools').fill('Read, Bash(git *)');
  await page.keyboard.press('Enter');

  await page.reload();
  await expect(row('release-manager')).toContainText('<b>ann</b>');
  await expect(row('test-planner')).toContainText('lacks find-test-gaps');
  await show('Agents');
  const { bytes } = await designer.download(designer.button('Save file'));
  expect(parse(bytes.toString()).agents).toEqual([
    { name: '<b>ann</b>', capabilities: ['Cut a release'], tools: ['Read', 'Bash(git *)'] },
  ]);
});

test('a faulty file changes nothing, and loading can be undone', async ({ designer }) => {
  const { part, show, load } = await openAssign(designer);
  const names = part('Agents').getByLabel('Name');
  await show('Agents');
  await designer.button('Add agent').click();
  await load('agents:\n  - name: a\n    tool: [Read]\n');
  await expect(part('Agents').getByRole('alert')).toContainText('Line 3, column 5');
  await expect(names).toHaveValue('agent');

  await load(readFileSync('examples/agents.yaml'));
  await expect(names).toHaveCount(4);
  await designer.page.locator('[data-sonner-toast]').getByText('Undo').click();
  await expect(names).toHaveCount(1);
  await expect(names).toHaveValue('agent');
});

for (const colorScheme of ['light', 'dark']) {
  test(`it passes axe in ${colorScheme}, wide and on a phone`, async ({ designer, page }) => {
    const violations = () => violationsOn(page, { within: '[data-pane=review]' });
    await page.emulateMedia({ colorScheme });
    const { part, load, order } = await openAssign(designer);
    await designer.button('Maximise review').click();
    await load('agents: [{name: ann, tools: [Read, Bash], model: large}]');
    await expect(part('Starting context')).toBeVisible();
    expect(await violations()).toEqual([]);

    await page.setViewportSize({ width: 390, height: 844 });
    await designer.button('Review', page.getByRole('navigation')).click();
    await expect(order).toContainText('ann');
    expect(await violations()).toEqual([]);
  });
}
