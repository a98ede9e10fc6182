import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { sample } from './designer';
import { expect, test } from './fixtures';

test('a link shows the role and its ancestors, read-only, in another browser', async ({
  designer,
  otherBrowser,
}) => {
  await designer.open('security-reviewer');
  await otherBrowser.visit(await designer.link());
  await expect(otherBrowser.roles.getByRole('listitem')).toHaveText([
    'code-reviewer',
    'security-reviewer',
    'team-base',
  ]);
  await expect(otherBrowser.role('team-base')).toBeVisible();
  await expect(otherBrowser.field('Name')).not.toBeEditable();
  await otherBrowser.typeAtEnd('x');
  expect(await otherBrowser.text()).toBe(sample('security-reviewer.role.yaml'));
});

test('a saved copy opens beside the reader’s own work', async ({ designer }) => {
  const link = await designer.link();
  await designer.button('Close').click();
  await designer.field('Version').fill('9.0.0');

  await designer.visit(link);
  await designer.button('Save a copy').click();
  await expect(designer.field('Version')).toBeEditable();
  await expect(designer.field('Version')).toHaveValue('1.2.0');
  await designer.choose('Workspace: code-reviewer', /^Sample team/);
  await expect(designer.field('Version')).toHaveValue('9.0.0');
});

test('a cut-off link says so', async ({ designer, page }) => {
  await page.goto((await designer.link()).slice(0, -40));
  await expect(page.getByText('This link is cut off')).toBeVisible();
});

test('a long link gets a warning and a file', async ({ designer }) => {
  const noise = Array.from({ length: 600 }, (_, i) =>
    createHash('sha256').update(`${i}`).digest('hex'),
  );
  await designer.field('Prompt (role)').fill(noise.join('\n'));
  await designer.link();
  await expect(designer.dialog).toContainText('chat tools may cut it');
  const { bytes } = await designer.download(designer.button('Download as a file'));
  expect(Object.keys(unzipSync(bytes))).toEqual(['code-reviewer.role.yaml', 'team-base.role.yaml']);
});
