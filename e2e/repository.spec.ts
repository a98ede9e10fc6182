import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Designer } from './designer';
import { expect, expectAccessible, test as inBrowser } from './fixtures';
import { committed, test } from './served';

const RULES = '## Rules\n\n1. Read the whole change first.\n2. Say what you did not check.\n';
const agent = (name, tools) =>
  `---\nname: ${name}\ndescription: Works as ${name}\ntools: ${tools}\n---\n\nYou are ${name}.\n\n${RULES}`;
const [REVIEWER, TESTER, PLANNER, CODER] = [
  '.claude/agents/core/reviewer.md',
  '.claude/agents/tester.md',
  '.github/agents/planner.agent.md',
  '.codex/agents/coder.toml',
];
const FILES = {
  [REVIEWER]: agent('reviewer', 'Read, Bash'),
  [TESTER]: agent('tester', 'Read, Bash'),
  [PLANNER]: agent('planner', "['read', 'execute']"),
  [CODER]: 'name = "coder"\ndescription = "Works"\ndeveloper_instructions = "Code."\n',
  '.claude/agents/README.md': '# Our agents\n',
};

async function opened(page, folderOf, serve) {
  const root = folderOf(FILES);
  const git = committed(root);
  const { address, read } = await serve(root);
  return { root, git, read, designer: await new Designer(page).visit(address) };
}

test('a repository’s own files are edited in form and text, and HEAD shows an outside edit', async ({
  page,
  folderOf,
  serve,
}) => {
  const { root, git, read, designer } = await opened(page, folderOf, serve);
  await expect(designer.roles).toContainText(
    /Agents.*Claude Code.*reviewer.*Codex.*coder.*GitHub Copilot/,
  );
  await expectAccessible(page);

  await designer.button('Remove Bash from Tools').click();
  await designer.button('Remove Read from Tools').click();
  await expect.poll(() => read(REVIEWER)).toBe(agent('reviewer', '[]'));
  await designer.button('Undo edit').click();
  await designer.field('Add to Tools').fill('Grep');
  await page.keyboard.press('Enter');
  await expect.poll(() => read(REVIEWER)).toBe(agent('reviewer', 'Read, Grep'));

  await designer.open('coder');
  await designer.typeAtEnd('sandb');
  await page
    .getByRole('option', { name: /sandbox_mode/ })
    .first()
    .waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.type('ox_mode = "read-only"');
  await expect(designer.field('Sandbox')).toHaveValue('read-only');

  writeFileSync(join(root, TESTER), agent('tester', 'Read, Bash, Write'));
  await designer.choose(/^Folder/, 'Compare with HEAD');
  await expect(designer.review.getByRole('article', { name: 'tester' })).toContainText(
    'Gains Write',
  );
  await expect
    .poll(() => git('diff', '--name-only').trim().split('\n'))
    .toEqual([REVIEWER, TESTER, CODER]);
});

test('a set-up moves to another client, whole or as chosen', async ({ page, folderOf, serve }) => {
  const root = folderOf({
    [TESTER]: FILES[TESTER],
    '.claude/commands/push.md': '---\ndescription: Pushes\n---\n\nPush $ARGUMENTS.\n',
    '.claude/settings.json': '{"env": {"CI": "1"}}',
  });
  const { address, read } = await serve(root);
  const designer = await new Designer(page).visit(address);
  await designer.button('Export').click();
  await designer.button('Gemini CLI').click();
  await designer.button('Gemini CLI: 1 stay behind').click();
  await expect(designer.dialog.getByRole('list', { name: 'Rows' })).toContainText('settings.json');

  await designer.dialog.getByRole('radio', { name: 'Choose…' }).click();
  await designer.dialog.getByRole('checkbox', { name: /^push/ }).check();
  await expect(designer.button('Gemini CLI: 0 stay behind')).toBeVisible();
  await designer.button('Export into the project…').click();
  await designer.dialog.getByRole('button', { name: /^Write \d files?/ }).click();
  await expect.poll(() => read('.gemini/commands/push.toml')).toContain('{{args}}');
});

test('several agents are edited at once, with a preview and one undo', async ({
  page,
  folderOf,
  serve,
}) => {
  const { git, read, designer } = await opened(page, folderOf, serve);
  await page.getByLabel('Select all: Claude Code').check();
  await designer.show('Permissions');
  await designer.review
    .getByRole('rowheader', { name: /^planner/ })
    .getByRole('checkbox')
    .check();
  await designer.button('Edit…', designer.review).click();
  await designer.dialog.getByRole('combobox', { name: 'Tool' }).fill('Bash');
  await expect(designer.dialog.getByLabel('Differences')).toContainText('tools: Read');
  await expectAccessible(page);
  expect(git('status', '--porcelain')).toBe('');

  await designer.button('Change 3 files').click();
  await expect
    .poll(() => [TESTER, PLANNER].map(read))
    .toEqual([agent('tester', 'Read'), agent('planner', "['read']")]);
  await designer.button('Undo edit of 3 files').click();
  await expect.poll(() => git('status', '--porcelain')).toBe('');
});

test('extracted agents stay as they are, follow their parent, and give an outside edit back', async ({
  page,
  folderOf,
  serve,
}) => {
  const { root, git, read, designer } = await opened(page, folderOf, serve);
  await page.getByLabel('Select all: Claude Code').check();
  await designer.button('Extract a parent').click();
  await designer.button('Extract parent').click();
  await expect.poll(() => git('status', '--porcelain')).toBe('?? .rolesmith/\n?? roles/\n');
  await expect(designer.roles).toContainText('Generated2reviewertester');

  const parent = 'roles/shared-base.role.yaml';
  await expect.poll(() => read(parent)).toContain('whole change');
  writeFileSync(join(root, parent), read(parent).replace('whole change', 'diff'));
  await expect.poll(() => read(TESTER)).toBe(FILES[TESTER].replace('whole change', 'diff'));

  await designer.field('Tool 2').fill('Write');
  await expect(page.getByText('2 generated files would gain access')).toBeVisible();
  expect(read(TESTER)).not.toContain('Write');
  await designer.button('Allow and update').click();
  await expect.poll(() => read(TESTER)).toContain('tools: Read, Write');

  writeFileSync(join(root, TESTER), read(TESTER).replace('You are tester.', 'You test.'));
  await designer.button('Review the edit').click();
  await designer.button('Take the edit back…').click();
  await designer.button('Change the source').click();
  await expect.poll(() => read('roles/tester.role.yaml')).toContain('You test.');
});

inBrowser(
  'a dropped repository opens as a workspace of its own',
  async ({ designer, folderOf, page }) => {
    await designer.drop(folderOf(FILES));
    await expect(designer.button('Workspace: repo')).toBeVisible();
    await designer.button('1 file left out').click();
    await expect(designer.dialog).toContainText('README.md');
    await designer.button('Close', designer.dialog).click();

    await designer.edit();
    await designer.button('New item').click();
    await designer.dialog.getByLabel('For').selectOption('Gemini CLI agent');
    await designer.dialog.getByLabel('Name', { exact: true }).fill('scout');
    await designer.button('Create').click();
    await expect(designer.editor).toContainText('read_file');

    await page.reload();
    await expect(designer.problems).toContainText('5 roles');
    await expect(designer.role('release-manager')).toHaveCount(0);
  },
);
