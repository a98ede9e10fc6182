import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { parse } from 'yaml';
import { sample } from './designer';
import { expect, test } from './fixtures';

const REVIEWER = sample('code-reviewer.role.yaml');

test('a form edit changes only its own bytes', async ({ designer, folderOf, page }) => {
  const text =
    '\uFEFFapiVersion: ossa/v0.5\r\nkind: Role\nmetadata: {name: odd,  description: Old}\r\nspec:\r\n  tools:\r\n    allowed:\r\n    - Bash   # for the build\r\n';
  await designer.drop(join(folderOf({ 'odd.yaml': text }), 'odd.yaml'));
  await expect(designer.field('Name')).toHaveValue('odd');
  await designer.field('Description').fill('');
  await page.keyboard.type('New words');
  await designer.typeAtEnd('# end');
  expect(await designer.text()).toBe(`${text.replace('Old', 'New words')}# end`);
});

test('typing in the middle of a field keeps the cursor', async ({ designer, page }) => {
  await designer.field('Prompt (role)').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('Note: be kind.\nAlso # this. ');
  await expect(designer.field('Prompt (role)')).toHaveValue(
    /^Note: be kind\.\nAlso # this\. You review/,
  );
  expect(await designer.text()).toBe(
    REVIEWER.replace('You review', 'Note: be kind.\n    Also # this. You review'),
  );
});

test('form and text share one undo history', async ({ designer, page }) => {
  await designer.field('Version').fill('2.0.0');
  await expect(designer.editor).toContainText('2.0.0');
  await designer.typeAtEnd('#');

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(designer.field('Version')).toHaveValue('1.2.0');
  await designer.field('Version').press('ControlOrMeta+Shift+z');
  expect(await designer.text()).toBe(REVIEWER.replace('1.2.0', '2.0.0'));
});

test('lists add, move and remove, and an empty row writes nothing', async ({ designer, page }) => {
  await designer.button('Skills').click();
  await designer.button('Add skill').click();
  await designer.button('Add parent').click();
  await designer.button('Add constraint').click();
  await page.keyboard.type('Tone: calm');
  await designer.button('Move Constraint 3 up').click();
  await designer.button('Remove Constraint 1').click();
  expect(await designer.text()).toBe(
    REVIEWER.replace('Cite the file and line of each finding', '"Tone: calm"'),
  );
});

test('a hook that is added and cleared leaves no key', async ({ designer }) => {
  await designer.button('Hooks').click();
  await designer.field('Before a commit').fill('npm test');
  await expect(designer.editor).toContainText('pre_commit');
  await designer.field('Replace the parent’s fields (override)').first().check();
  await designer.field('Before a commit').fill('');
  await designer.field('Replace the parent’s fields (override)').first().uncheck();
  expect(await designer.text()).toBe(REVIEWER);
});

test('any tool and no tools are distinct', async ({ designer }) => {
  await designer.form.getByRole('radio', { name: 'No tools' }).click();
  expect(parse(await designer.text()).spec.tools).toEqual({
    allowed: [],
    denied: ['Edit', 'Write'],
  });
  await designer.form.getByRole('radio', { name: 'Any tool' }).click();
  expect(parse(await designer.text()).spec.tools).toEqual({ denied: ['Edit', 'Write'] });
});

test('maps take, rename and drop keys', async ({ designer, page }) => {
  await designer.button('Add to labels').click();
  await page.keyboard.type('team\nweb');
  await designer.field('Name of team').fill('area');
  await page.keyboard.press('Enter');
  expect(parse(await designer.text()).metadata.labels).toEqual({ area: 'web' });
  await designer.button('Remove area').click();
  expect(await designer.text()).toBe(REVIEWER);
});

test('an MPLP role in JSON has enums, numbers and errors at the field', async ({
  designer,
  page,
}) => {
  await designer.open('test-planner');
  await designer.field('Type').selectOption('composite');
  await designer.button('Add recommended tool').click();
  await page.keyboard.type('wiki');
  await designer.field('Tool name').fill('Wiki');
  await designer.field('Priority').fill('11');
  await expect(designer.form).toContainText('Use a number from 1 to 10');
  await designer.field('Priority').fill('4');
  expect(JSON.parse(await designer.text())).toMatchObject({
    roleType: 'composite',
    toolBindings: {
      necessary: [],
      recommended: [{ toolId: 'wiki', toolName: 'Wiki', priority: 4 }],
    },
  });
});

test('broken text is marked, while form and graph keep their last state', async ({
  designer,
  page,
}) => {
  await designer.typeAtEnd('oops');
  await expect(page.locator('.squiggly-error').first()).toBeVisible();
  await expect(designer.problems).toContainText('code-reviewer.role.yaml:23:');
  await expect(designer.form).toContainText('how it last was');
  await expect(designer.field('Version')).toHaveValue('1.2.0');
  await expect(designer.node('code-reviewer')).toContainText('Unreadable');
});

test('hover shows a field’s help', async ({ designer, page }) => {
  // Monaco starts its hover feature a moment after it first paints.
  await expect(async () => {
    await designer.editor.getByText('kind', { exact: true }).hover();
    await designer.editor.getByText('denied', { exact: true }).hover();
    await expect(page.getByText('Tools that the agent may never use')).toBeVisible({
      timeout: 2000,
    });
  }).toPass();
});

test('roles are created, duplicated, filtered and deleted with undo', async ({
  designer,
  page,
}) => {
  await designer.button('New item').click();
  await page.keyboard.type('helper\n');
  await expect(designer.field('Name')).toHaveValue('helper');
  await designer.choose('Actions for helper', 'Duplicate');
  await designer.roles.getByLabel('Filter roles').fill('help');
  await expect(designer.roles.getByRole('listitem')).toHaveText(['helper', 'helper-copy']);

  await designer.choose('Actions for helper-copy', 'Delete');
  await expect(designer.role('helper-copy')).toBeHidden();
  await designer.button('Undo').click();
  await expect(designer.role('helper-copy')).toBeVisible();
});

test('typing and composing go on while analysis is stuck', async ({ designer, page }) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  await designer.typeAtEnd('# typed blind');
  await designer.field('Description').fill('');
  const devtools = await page.context().newCDPSession(page);
  for (const text of ['し', 'しん', 'しんさ']) {
    await devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await devtools.send('Input.insertText', { text: '審査' });
  await page.keyboard.type(' done');
  await expect(designer.editor).toContainText('審査 done');

  await page.evaluate(() => window.release());
  expect(await designer.text()).toBe(
    `${REVIEWER.replace('Reviews changes, and makes none', '審査 done')}# typed blind`,
  );
});

test('a workspace of 2,000 roles is edited without rendering them all', async ({
  designer,
  page,
}) => {
  const role = (index) =>
    `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: bulk-${index}}\nspec: {}\n`;
  const files = Object.fromEntries(
    Array.from({ length: 2000 }, (_, index) => [`bulk-${index}.role.yaml`, strToU8(role(index))]),
  );
  await page.locator('input[type=file][multiple]').setInputFiles({
    name: 'bulk.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(files)),
  });
  await expect(designer.problems).toContainText('2,000 roles');
  await designer.field('Version').fill('x');
  await expect(designer.problems).toContainText('bulk-0.role.yaml');
  await expect(designer.node('bulk-0')).toBeVisible();
  expect(await page.locator('.react-flow__node, [aria-label=Roles] li').count()).toBeLessThan(400);
});

test('the tool picker and the role picker write what is chosen', async ({ designer, page }) => {
  await designer.button('Pick tools').click();
  const row = (tool) =>
    designer.dialog.getByRole('listitem').filter({ has: page.getByLabel(tool, { exact: true }) });
  await row('Edit').getByRole('radio', { name: 'Allow' }).click();
  await expect(row('Edit')).toContainText('can use');
  await row('Grep').getByRole('radio', { name: 'Deny' }).click();
  await designer.button('Close').click();

  await designer.button('Pick a role').click();
  await page.keyboard.type('handbook');
  await page.getByRole('option', { name: /docs-writer/ }).click();
  expect(parse(await designer.text()).spec).toMatchObject({
    extends: [{ role: 'docs-writer' }],
    tools: { allowed: ['Read', 'Glob', 'Edit'], denied: ['Write', 'Grep'] },
  });
});

test('the prompt editor previews Markdown, and loads nothing that it names', async ({
  designer,
}) => {
  await designer.button('Expand Prompt (role)').click();
  await designer.dialog
    .getByLabel('Markdown')
    .fill('# Title\n\n![logo](http://127.0.0.1:1/a.png) <script>x</script>');
  await expect(designer.dialog.getByRole('heading', { name: 'Title' })).toBeVisible();
  await expect(designer.dialog.getByRole('region', { name: 'Preview' })).toContainText(
    '[logo] <script>x</script>',
  );
  await expect(designer.dialog).toContainText('About 16 tokens');
});

test('the form starts with what people came for, and a server is one click away', async ({
  designer,
  page,
}) => {
  const labels = await designer.form
    .locator('[data-field]')
    .evaluateAll((fields) => fields.map(({ dataset }) => dataset.field));
  expect(
    labels
      .filter((field) => !field.includes('['))
      .slice(0, 6)
      .map((field) => field.split('.').at(-1)),
  ).toEqual(['name', 'description', 'role', 'allowed', 'denied', 'model']);
  await designer.button('Help: Name').press('Enter');
  await expect(designer.dialog).toContainText('What other roles call this one');
  await page.keyboard.press('Escape');

  await designer.button('Servers').click();
  await designer.button('Add server').click();
  await page.keyboard.type('db');
  await designer.button('Add to variables').click();
  await page.keyboard.type('KEY\n');
  await designer.field('KEY').fill('${TOKEN}');
  expect(await designer.text()).toMatch(/- name: db\n +env:\n +KEY: "\$\{TOKEN\}"/);
});

test('a new agent can be given a parent', async ({ designer, page }) => {
  await designer.run('New item');
  await page.keyboard.type('intern');
  await designer.dialog.getByLabel('Parent').selectOption('engineer');
  await designer.button('Create').click();
  await expect(designer.field('Role')).toHaveValue('engineer');
});

test('the form keeps references, denials and comments as they were meant', async ({
  designer,
  page,
}) => {
  const listed = await designer.text();
  await designer.form.getByRole('radio', { name: 'Only these' }).focus();
  await page.keyboard.press('ArrowRight', { delay: 100 });
  await expect(designer.form).toContainText('can use no tool at all');
  await page.keyboard.press('ArrowLeft', { delay: 100 });
  await expect.poll(() => designer.text()).toBe(listed);

  await designer.button('Pick tools').click();
  await designer.dialog.getByRole('radiogroup', { name: 'WebSearch' }).getByText('Deny').click();
  await page.keyboard.press('Escape');
  await designer.form
    .getByRole('group', { name: 'Denied tools' })
    .getByRole('combobox')
    .last()
    .fill('Monitor, Skill');
  await page.keyboard.press('Tab');
  expect(await designer.text()).toMatch(/"?Monitor"?, "?Skill/);

  await designer.field('Name').fill('inspector');
  await page.keyboard.press('Tab');
  await expect(page.getByText('The new name is in')).toBeVisible();
  await expect(designer.problems).not.toContainText('There is no role');

  const description = designer.field('Description');
  await description.press('Control+Home');
  await page.keyboard.type('X');
  await page.keyboard.press('Control+z');
  await expect(description).not.toHaveValue(/^X/);
  await expect.poll(() => description.evaluate((field) => field.selectionStart)).toBe(0);
});

test('Tab passes through the editor, and the palette reaches the workspace', async ({
  designer,
  page,
}) => {
  const before = await designer.text();
  const isInEditor = () =>
    page.evaluate(() => document.activeElement.closest('.monaco-editor') !== null);
  await page
    .getByRole('region', { name: 'Text', exact: true })
    .getByRole('button', { name: /^Maximise/ })
    .focus();
  await page.keyboard.press('Tab');
  expect(await isInEditor()).toBe(true);
  await page.keyboard.press('Tab');
  expect([await isInEditor(), await designer.text()]).toEqual([false, before]);

  await designer.run('Switch, add, rename or delete a workspace');
  await expect(page.getByRole('menuitem', { name: 'Delete this workspace' })).toBeVisible();
});

test('a tool that the parent denies is refused, and Share warns of errors', async ({
  designer,
  page,
}) => {
  await designer.button('Pick tools').click();
  await designer.dialog.getByRole('radiogroup', { name: 'WebFetch' }).getByText('Allow').click();
  await expect(designer.dialog.getByRole('alert')).toContainText('team-base denies WebFetch');
  await page.keyboard.press('Escape');

  await designer.field('Version').fill('one');
  await expect(designer.problems).toContainText('three numbers');
  await designer.button('Share').click();
  await expect(designer.dialog).toContainText('There are errors in code-reviewer');
});

test('the focus stays in the list when an item is deleted', async ({ designer, page }) => {
  await designer.button('Actions for docs-writer').press('Enter');
  await page.getByRole('menuitem', { name: 'Delete' }).press('Enter');
  await expect(designer.role('docs-writer')).toHaveCount(0);
  await expect(designer.roles.locator(':focus')).toHaveCount(1);
});

test('the focus is not lost after Create and Rename', async ({ designer, page }) => {
  for (const [command, name] of [
    ['New item', 'first-name'],
    ['Rename', 'second-name'],
  ]) {
    await designer.run(command);
    await designer.dialog.getByLabel(/name$/i).fill(name);
    await page.keyboard.press('Enter');
    await expect(designer.role(name)).toBeVisible();
    await expect(designer.dialog).toHaveCount(0);
    await expect(page.locator('main :focus')).toHaveCount(1);
  }
});
