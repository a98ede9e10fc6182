import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { startServer } from '@/lib/testing/server';
import { Designer, sample } from './designer';
import { expect, test } from './fixtures';

const pick = (designer, name) => designer.dialog.getByRole('radio', { name, exact: true }).click();

test('the server exports every role, flattened, as a zip of JSON', async ({ designer }) => {
  await designer.exportManifests();
  for (const name of ['All roles', 'JSON', 'Flattened', 'Zip']) await pick(designer, name);
  const { name, bytes } = await designer.download();
  await expect(designer.dialog).toContainText('built by the server');

  const files = unzipSync(bytes);
  const { spec } = JSON.parse(Buffer.from(files['security-reviewer.role.json']).toString());
  expect([name, Object.keys(files).length, spec.extends]).toEqual([
    'Sample team.zip',
    10,
    undefined,
  ]);
  expect(spec.tools).toEqual({
    allowed: ['Read', 'Grep', 'Glob'],
    denied: ['WebFetch', 'Edit', 'Write'],
  });
});

test('a role whose parent is missing is not flattened', async ({ designer }) => {
  await designer.field('Role').fill('gone');
  await designer.exportManifests();
  await pick(designer, 'Flattened');
  await expect(designer.dialog).toContainText('1 role cannot be exported');
  await expect(designer.button('Download')).toBeDisabled();
});

test('the browser exports when the server is away', async ({ designer, page, faults }) => {
  await page.route('/', (route) => route.abort());
  await designer.exportManifests();
  expect((await designer.download()).bytes.toString()).toBe(sample('code-reviewer.role.yaml'));
  await expect(designer.dialog).toContainText('The server did not answer');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('the browser exports a workspace too large for an action', async ({ designer, folderOf }) => {
  const big = `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: big}\nspec:\n  role: |\n${'    Many words on a line.\n'.repeat(38_000)}`;
  await designer.drop(join(folderOf({ 'big.yaml': big }), 'big.yaml'));
  await expect(designer.role('big')).toBeVisible();
  await designer.open('engineer');
  await designer.exportManifests();
  expect((await designer.download()).bytes.toString()).toBe(sample('engineer.role.yaml'));
  await expect(designer.dialog).toContainText('Too large for the server');
});

test('the browser exports what the server has no time for', async ({ browser }, testInfo) => {
  const settings = { ROLESMITH_WORK_MS: '1', ROLESMITH_DATA_DIR: testInfo.outputPath('data') };
  const { origin, stop } = await startServer(settings);
  const page = await browser.newPage();
  try {
    const designer = await new Designer(page).visit(origin);
    await designer.exportManifests();
    expect((await designer.download()).bytes.toString()).toBe(sample('code-reviewer.role.yaml'));
    await expect(designer.dialog).toContainText('this browser checked and built it');
  } finally {
    await page.close();
    await stop();
  }
});
