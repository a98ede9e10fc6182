import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { parse } from 'yaml';
import { sample } from './designer';
import { expect, test } from './fixtures';

const agent = (header, body = 'Do the work.') => `---\n${header}\n---\n${body}\n`;

test('a repository that is converted is reported before anything is added, and can be undone', async ({
  designer,
  folderOf,
}) => {
  await designer.convert(
    folderOf({
      '.claude/agents/README.md': '# Agents',
      '.claude/agents/ops/triage.md': agent(
        'name: triage\ndescription: Use for: <img src=x> alerts\ntools: Read\nmodel: haiku',
      ),
      '.cursor/rules/sql.mdc': agent('globs: *.sql'),
      '.codex/agents/bad.toml': 'name = ',
      'node_modules/x/agents/no.md': agent('name: no'),
    }),
  );
  for (const label of ['4 files', '1 failed', '2 repaired', '1 skipped'])
    await expect(designer.button(label)).toBeVisible();
  await expect(designer.dialog).toContainText('description had an unquoted colon');
  await expect(designer.page.getByText('No problems in 10 roles')).toBeAttached();

  await designer.button('Add 2 roles').click();
  await expect(designer.field('Description')).toHaveValue('Use for: <img src=x> alerts');
  await designer.field('Model in Claude Code').fill('opus');
  expect(parse(await designer.text()).extensions).toEqual({ 'claude-code': { model: 'opus' } });
  await designer.button('Undo edit').click();
  await designer.button('Undo import of 2 roles').click();
  await expect(designer.problems).toContainText('No problems in 10 roles');
});

test('a clash keeps both unless told otherwise, with a diff and a rename', async ({
  designer,
  folderOf,
}) => {
  const zip = zipSync({
    '.claude/agents/e.md': strToU8(agent('name: engineer', 'A different engineer.')),
  });
  await designer.convert(join(folderOf({ 'agents.zip': zip }), 'agents.zip'));
  await designer.button('Compare').click();
  await expect(designer.dialog.getByLabel('Differences')).toContainText('A different engineer.');
  await expect(designer.dialog.getByLabel('New name')).toHaveValue('engineer-2');
  await designer.dialog.getByLabel('New name').fill('guest');
  await designer.button('Add 1 role').click();

  await expect(designer.field('Name')).toHaveValue('guest');
  await designer.open('engineer');
  expect(await designer.text()).toBe(sample('engineer.role.yaml'));
});

test('a pasted agent’s ignored limit becomes a real one with a click', async ({ designer }) => {
  await designer.paste(agent('name: scout\ndescription: Looks\nallowedTools: [Grep]'));
  await designer.button('Add 1 role').click();
  await designer.button('Make it a real limit', designer.problems).click();
  await expect(designer.field('Tool 1')).toHaveValue('Grep');
});

test('a parent is suggested, previewed and extracted', async ({ designer, folderOf }) => {
  const steps = '## Steps\n\n1. Read the order.\n\n2. Report what you changed.';
  const prompt = (name) => `You are ${name}.\n\n${steps}\n\n## Duties\n\nRun ${name}.`;
  const file = (name) => [
    `agents/${name}.md`,
    agent(`name: ${name}\ntools: Read, WebSearch`, prompt(name)),
  ];
  await designer.convert(folderOf(Object.fromEntries(['shop-a', 'shop-b', 'shop-c'].map(file))));
  await designer.button('Add 3 roles').click();

  await designer.button('Extract a parent').click();
  await expect(designer.dialog).toContainText('3 roles share 1 section and 2 allowed tools');
  await expect(designer.dialog.getByLabel('Differences')).toContainText('1. Read the order.');
  await expect(designer.dialog).toContainText('Every prompt reads exactly as before.');
  await designer.dialog.getByRole('radio', { name: 'Prompts' }).click();
  await designer.dialog.getByLabel('Prompt to preview').selectOption('shop-b');
  await expect(designer.dialog.getByLabel('Resulting prompt')).toHaveText(prompt('shop-b'));
  await designer.button('Extract parent').click();
  await designer.open('shop-b');
  const { spec, extensions } = parse(await designer.text());
  expect(spec).toEqual({
    extends: [{ role: 'shop-base' }],
    role: 'You are shop-b.\n\n## Duties\n\nRun shop-b.\n',
  });
  expect(extensions.rolesmith.sections).toEqual([
    { from: 'shop-base', headings: ['## Steps'], before: '## Duties' },
  ]);
});

test('an MPLP role converts to OSSA and back', async ({ designer }) => {
  await designer.open('release-manager');
  await designer.choose('Actions for release-manager', 'Convert to OSSA');
  await expect(designer.node('release-manager')).not.toContainText('MPLP');
  await designer.choose('Actions for release-manager', 'Convert to MPLP');
  await expect(designer.node('release-manager')).toContainText('MPLP');
  expect(parse(await designer.text())).toEqual(parse(sample('release-manager.role.yaml')));
});
