import { parse } from 'yaml';
import { sample } from './designer';
import { expect, test } from './fixtures';

const REVIEWER = sample('code-reviewer.role.yaml');

test('completion offers keys, then tool names, in half-typed text', async ({ designer, page }) => {
  await designer.paste(
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: fresh}\nspec:\n  role: Go\n  ',
  );
  await expect(designer.editor).toContainText('fresh');
  await designer.typeAtEnd('');
  for (const [typed, offered] of [
    ['too', 'tools'],
    ['den', 'denied'],
    ['WebF', 'WebFetch'],
  ]) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Control+Space');
    await expect(page.locator('.suggest-widget .focused .label-name')).toHaveText(offered);
    await page.keyboard.press('Tab');
  }
  expect(parse(await designer.text()).spec).toEqual({
    role: 'Go',
    tools: { denied: ['WebFetch'] },
  });
});

test('a parent’s name leads to it, and from there to all that name it', async ({
  designer,
  page,
}) => {
  await designer.editor.getByText('team-base').click();
  await page.keyboard.press('F12');
  await expect(designer.field('Name')).toHaveValue('team-base');
  await page.keyboard.press('Shift+F12');
  await expect(designer.dialog.getByRole('listitem')).toHaveText([
    /code-reviewer/,
    /docs-writer/,
    /engineer/,
  ]);
});

test('a rename reaches the whole workspace, and is one undo step', async ({ designer, page }) => {
  await designer.editor.getByText('team-base').click();
  await page.keyboard.press('F2');
  await designer.dialog.getByLabel('Name').fill('house');
  await page.keyboard.press('Enter');
  await expect(designer.node('house')).toContainText('Parent only');
  await expect(designer.problems).toContainText('No problems');
  expect(await designer.text()).toBe(REVIEWER.replace('team-base', 'house'));
  await designer.button('Undo rename to house').click();
  await expect(designer.node('team-base')).toContainText('Parent only');
  await expect(designer.problems).toContainText('No problems');
});

test('a fix is applied from the editor, and a rule is silenced from the panel', async ({
  designer,
  page,
}) => {
  await designer.paste(
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: typo}\nspec:\n  tools:\n    denyed: [Write, Edit]\n',
  );
  await designer.problems.getByText('are not denied').click();
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+.');
    await expect(page.locator('.action-widget').first()).toContainText('Change to denied', {
      timeout: 2000,
    });
  }).toPass();
  await page.keyboard.press('Enter');
  await expect(designer.problems).toContainText('with Bash the agent can still');
  await designer.button('Silence this rule for this role').click();
  await expect(designer.problems).toContainText('No problems');
});

test('the outline lists the role’s fields', async ({ designer, page }) => {
  await designer.editor.click();
  await page.keyboard.press('ControlOrMeta+Shift+o');
  await expect(page.locator('.quick-input-list')).toContainText('instructions');
});

test('the palette formats, switches syntax and finds text', async ({ designer, page }) => {
  await designer.typeAtEnd('x:    [ a,b ]');
  await designer.run('Format the text');
  await expect(designer.editor).toContainText('x: [a, b]');
  await designer.run('Switch between YAML and JSON');
  await expect(page.getByText('1 comment stayed behind')).toBeVisible();
  expect(JSON.parse(await designer.text())).toEqual({ ...parse(REVIEWER), x: ['a', 'b'] });

  await designer.run('Nothing ships without');
  await expect(designer.field('Role id')).toHaveValue('release-manager');
});

test('activation can be tried', async ({ designer }) => {
  await designer.show('Activation');
  await designer.review.getByLabel('Open files').fill('api/auth/login.ts');
  await expect(designer.review.getByRole('status')).toContainText('2 of 5');
  await expect(designer.review.getByRole('listitem').nth(1)).toContainText(
    'api/auth/login.ts matches api/auth/**',
  );
});

test('shortcuts move between panes, and have a help sheet', async ({ designer, page }) => {
  await page.keyboard.press('?');
  await expect(designer.dialog).toContainText('Go to form');
  await page.keyboard.press('Escape');
  await expect(designer.dialog).toBeHidden();
  await page.keyboard.press('Alt+1');
  await expect(designer.roles.getByLabel('Filter roles')).toBeFocused();
});

test('Enter makes a new line, also while a suggestion is showing', async ({ designer, page }) => {
  await designer.paste(
    'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: fresh}\nspec:\n  tools:\n    denied:\n      - Gre',
  );
  await expect(designer.editor).toContainText('fresh');
  await designer.typeAtEnd('p');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget .focused .label-name')).toHaveText('Grep');
  // Tailwind has a class of the same name.
  await expect(page.locator('.suggest-widget .focused .contents')).toHaveCSS('display', 'block');
  await page.keyboard.type('\n- Bash\n');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('  ');
  await page.keyboard.type('role: |');
  // Monaco indents a new line only once it has coloured the one before.
  await expect(designer.editor.getByText('role', { exact: true })).toBeVisible();
  await page.keyboard.type('\nUse tools');
  expect(parse(await designer.text()).spec).toEqual({
    tools: { denied: ['Grep', 'Bash'] },
    role: 'Use tools\n',
  });
});
