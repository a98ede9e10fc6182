import { violationsOn, WCAG } from './axe';
import { expect, test } from './fixtures';

async function expectAccessible(page, view, within) {
  expect.soft(await violationsOn(page, { within, tags: WCAG }), view).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('every view passes axe', async ({ designer, page }) => {
      await designer.field('Tool 3').fill('glob');
      await designer.field('Version').fill('one');
      await expect(designer.problems).toContainText('three numbers');
      await expectAccessible(page, 'workbench');
      for (const [tab, sign] of [
        ['With parents', 'Denied tools'],
        ['Preview', 'cannot be exported'],
        ['Activation', 'would be on'],
        ['Changes', 'Review a change'],
        ['Map', 'Most used'],
        ['Try', 'predicted not to load'],
      ]) {
        await designer.show(tab);
        await expect(designer.review).toContainText(sign);
        await expectAccessible(page, tab, '#work');
      }
      await designer.button('Edit').click();
      await page.setViewportSize({ width: 390, height: 844 });
      await expect(page.getByRole('navigation', { name: 'Views' })).toBeVisible();
      await expectAccessible(page, 'phone');
    });

    test('every dialog passes axe', async ({ designer, page }) => {
      await designer.field('Version').fill('2.0.0');
      const exportToCodex = async () => {
        await designer.run('Export');
        await designer.button('Codex').click();
      };
      const dialogs = [
        [() => designer.run('New item'), 'Template'],
        [exportToCodex, 'will not hold'],
        [() => designer.exportManifests(), 'apiVersion'],
        [() => designer.run('Share'), 'It holds'],
        [() => designer.run('Rename'), 'every field'],
        [() => designer.run('Find references'), 'security-reviewer'],
        [() => designer.run('Extract a parent'), 'roles chosen'],
        [() => designer.run('History'), 'Restoring would'],
        [() => designer.run('Compare with'), 'Before editing'],
        [() => designer.run('Add a parent'), 'team-base'],
        [() => designer.run('Keyboard shortcuts'), 'Outline'],
        [() => designer.button('Search or run').click(), 'Commands'],
        [() => designer.button('Pick tools').click(), 'Search the web'],
        [() => designer.button('Expand Prompt (role)').click(), 'tokens'],
        [() => designer.choose('Import', 'Paste text'), 'Paste a role'],
        [
          () => designer.paste('---\nname: engineer\ndescription: a: b\n---\nGo'),
          'name that is taken',
        ],
      ];
      for (const [open, sign] of dialogs) {
        await open();
        await expect(designer.dialog).toContainText(sign);
        await expectAccessible(page, sign, '[role=dialog]');
        await designer.button('Close', designer.dialog).click();
      }
    });

    test('every menu passes axe', async ({ designer, page }) => {
      const triggers = [
        /^Workspace/,
        'Theme',
        'Import',
        'Actions for engineer',
        'More views',
        'Add to the graph',
      ];
      const openers = [
        ...triggers.map((name) => [name, () => designer.button(name).click()]),
        ['node', () => designer.node('team-base').click({ button: 'right' })],
      ];
      for (const [name, open] of openers) {
        await open();
        await expect(page.getByRole('menu')).toBeVisible();
        await expectAccessible(page, String(name), '[role=menu]');
        await page.keyboard.press('Escape');
        await expect(page.getByRole('menu')).toHaveCount(0);
      }
    });
  });
}
