import { unzipSync } from 'fflate';
import { expect, test } from './fixtures';

test('the preview follows the form, and the role’s parents', async ({ designer }) => {
  await designer.show('Preview');
  const agent = designer.review.getByRole('region', { name: '.claude/agents/code-reviewer.md' });
  await expect(agent).toContainText('Never print or commit a secret');
  await designer.field('Tool 3').fill('WebSearch');
  await expect(agent).toContainText('tools: Read, Grep, WebSearch');
  await designer.open('team-base');
  await expect(designer.review).toContainText('This role is a parent only');
});

test('a widening needs a yes, which lapses when the targets change', async ({ designer }) => {
  await designer.button('Export').click();
  await expect(designer.button('Download')).toBeEnabled();
  await designer.button('Codex').click();
  const consent = designer.dialog.getByRole('checkbox', { name: /will not hold/ });
  await expect(designer.dialog.getByRole('list', { name: 'Rows' })).toContainText(
    'The agent can use',
  );
  await expect(designer.button('Download')).toBeDisabled();

  await consent.check();
  const paths = Object.keys(unzipSync((await designer.download()).bytes));
  expect(paths).toEqual(
    expect.arrayContaining(['.claude/agents/engineer.md', '.codex/engineer.config.toml']),
  );
  expect(paths).not.toContain('.claude/agents/team-base.md');
  await expect(designer.dialog).toContainText('built by the server');

  await designer.button('Cursor').click();
  await expect(consent).not.toBeChecked();
  await expect(designer.button('Download')).toBeDisabled();
});

test('the file tree shows a file, and copies it', async ({ designer, context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await designer.button('Export').click();
  await designer.dialog.getByRole('radio', { name: 'This role' }).click();
  await designer.dialog.getByRole('radio', { name: '2 files' }).click();
  await designer.button('SKILL.md').click();
  await designer.button('Copy').click();
  await expect(designer.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'agent: code-reviewer',
  );
});

test('a chosen target’s checks are problems, also after a reload', async ({ designer, page }) => {
  await designer.show('Preview');
  await designer.review.getByLabel('Target', { exact: true }).selectOption('gemini');
  await designer.review.getByLabel('Check all roles for this target').check();
  await designer.field('Prompt (role)').fill('Look in ${HOME}.');
  await expect(designer.problems).toContainText('would crash the agent');
  await page.reload();
  await expect(designer.problems).toContainText('would crash the agent');
});

test('a secret is flagged before a link and before an export', async ({ designer }) => {
  await designer.field('Prompt (role)').fill(`Use ghp_${'a1'.repeat(18)}`);
  for (const dialog of ['Share', 'Export']) {
    await designer.button(dialog).click();
    await expect(designer.dialog).toContainText('looks like a GitHub token');
    await designer.button('Close').click();
  }
});
