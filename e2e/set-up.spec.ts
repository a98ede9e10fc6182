import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Designer } from './designer';
import { expect, expectAccessible } from './fixtures';
import { committed, test } from './served';

const markdown = (header, body) => `---\n${header}\n---\n\n${body}\n`;
const [AGENT, SETTINGS] = ['.claude/agents/lead.md', '.claude/settings.json'];
const lead = (skill) =>
  markdown(
    `name: lead\ndescription: Leads\nmodel: sonet\nskills: [${skill}]`,
    `Use the \`${skill}\` skill.`,
  );
const settings = (matcher) => `{
  "hooks": {
    "PreToolUse": [{ "matcher": "${matcher}", "hooks": [{ "type": "command", "command": "scripts/guard.sh" }] }]
  }
}
`;
const FILES = {
  [AGENT]: lead('ship-it'),
  [SETTINGS]: settings('Bash'),
  '.claude/skills/ship-it/SKILL.md': markdown('name: ship-it\ndescription: Ships', 'Ship.'),
  '.claude/skills/ship-it/steps.md': 'Tag it.\n',
  '.claude/skills/idle/SKILL.md': markdown('name: idle\ndescription: Waits', 'Wait.'),
  'CLAUDE.md': 'Be brief. '.repeat(40),
  'scripts/guard.sh': 'exit 2\n',
};

test('a call is asked about, an ability denied and expected, and a change of the settings reviewed', async ({
  page,
  folderOf,
  serve,
}) => {
  const denying = '{\n  "permissions": {\n    "deny": ["Bash(git push *)"]\n  }\n}\n';
  const root = folderOf({ ...FILES, [SETTINGS]: denying });
  committed(root);
  const { address, read } = await serve(root);
  const designer = await new Designer(page).visit(address);
  const { review } = designer;
  await designer.show('Permissions');
  const box = review.getByLabel('Ask about a command or a path');
  await box.fill('git push --force');
  const answer = review.getByRole('article', { name: 'lead' });
  await expect(answer).toContainText('deny');
  await expectAccessible(page);
  await designer.button(`Show the line in ${SETTINGS}`, answer).click();
  await expect(designer.editor).toContainText('git push');

  await page.goBack();
  await box.fill('');
  const cell = review.getByRole('row', { name: /lead/ }).getByRole('gridcell', { name: /^Write/ });
  await cell.click();
  await designer.choose('Deny all', 'Writing files');
  await expect
    .poll(() => read(AGENT))
    .toContain('disallowedTools: Edit, Write, NotebookEdit, Bash');
  await expect(cell).toHaveAccessibleName(/denied/);
  await designer.button('Expect this').click();
  await expect(page.getByText(/now expects that/)).toBeVisible();
  await expect.poll(() => read('rolesmith.config.yaml')).toContain('never: Write');
  writeFileSync(join(root, AGENT), lead('ship-it'));
  await expect(designer.problems).toContainText('It is expected that lead cannot use Write');

  writeFileSync(join(root, SETTINGS), '{}\n');
  await designer.choose(/^Folder/, 'Compare with HEAD');
  const card = review.getByRole('article', { name: SETTINGS });
  await expect(card).toContainText('goes from deny to ask');
  await designer.button('Revert', card).click();
  await expect.poll(() => read(SETTINGS)).toBe(denying);
});

test('a repository opens in Overview, which leads to items of every kind, edited in place', async ({
  page,
  folderOf,
  serve,
}) => {
  const root = folderOf(FILES);
  committed(root);
  const { address, read } = await serve(root);
  await page.goto(address);
  const designer = new Designer(page);
  const card = (name) => page.getByRole('region', { name });
  await expect(card('Worst problems')).toContainText('sonet');
  await expect(card('Who can write')).toContainText('lead');
  await expect(card('What nothing uses')).toContainText('idle');
  await expect(card('loads at the start').getByRole('listitem').first()).toHaveText(
    /CLAUDE.md.*100/,
  );
  await expectAccessible(page);

  await designer.button('1 Hooks of Claude Code').click();
  await page.getByRole('option').click();
  await designer.field('Matcher').fill('Bash|Edit');
  await expect.poll(() => read(SETTINGS)).toBe(settings('Bash|Edit'));
  await designer.button('scripts/guard.sh', designer.form).click();
  await expect(designer.editor).toContainText('exit 2');

  await designer.open('ship-it');
  await expect(designer.form).toContainText(
    'Loaded by Claude Code, GitHub Copilot, Cursor and OpenCode',
  );
  await designer.button('Rename everywhere…').click();
  await designer.dialog.getByLabel('Name').fill('release');
  await designer.dialog.getByLabel('Also change 1 mention in prose').check();
  await designer.button('Rename', designer.dialog).click();
  await expect.poll(() => read(AGENT)).toBe(lead('release'));
  await expect.poll(() => read('.claude/skills/release/steps.md')).toBe('Tag it.\n');

  await designer.button('New item').click();
  await designer.dialog.getByRole('radio', { name: 'Other' }).click();
  await designer.dialog.getByRole('combobox').first().selectOption('Server');
  await designer.dialog.getByLabel('Name').fill('crm');
  await designer.button('Create', designer.dialog).click();
  await expect.poll(() => read('.mcp.json')).toContain('crm');
  expect(Object.keys(JSON.parse(read('.mcp.json')).mcpServers)).toEqual(['crm']);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('navigation', { name: 'Panes' })).toContainText('Items');
});
