import { Designer } from './designer';
import { expect, test } from './fixtures';

/** Holds back the scripts that contain Monaco, and returns the function that lets them pass. */
async function holdMonaco(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/static/**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('view-lines')) await released;
    await route.fulfill({ response });
  });
  return release;
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

async function typeBeforeMonaco(page, text) {
  const release = await holdMonaco(page);
  await page.goto('/');
  const plain = page.getByLabel('File as plain text');
  const before = await plain.inputValue();
  await plain.click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type(text);
  return { designer: new Designer(page), plain, before, release };
}

test('typing starts before Monaco arrives, and goes on at the same place', async ({ page }) => {
  const { designer, plain, before, release } = await typeBeforeMonaco(page, '# early');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  release();
  await expect(plain).toHaveCount(0);
  await page.keyboard.type(', late');
  expect(await designer.text()).toBe(`# early, late\n${before}`);
});

test('without Monaco, the text is still checked, undone and saved', async ({ page }) => {
  const { designer, plain, before } = await typeBeforeMonaco(page, '[');
  await expect(designer.problems).toContainText('error');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(plain).toHaveValue(before);

  await designer.field('Description').fill('Typed in the form');
  await expect(plain).toHaveValue(/description: Typed in the form\n/);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(plain).toHaveValue(/description: Typed in the form\n/);
});

test('Monaco waits for an input method to finish its word', async ({ page }) => {
  const { designer, plain, before, release } = await typeBeforeMonaco(page, '# ');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', {
    text: 'に',
    selectionStart: 1,
    selectionEnd: 1,
  });
  release();
  await expect(designer.editor).toContainText('に');
  await expect(plain).toBeFocused();

  await devtools.send('Input.insertText', { text: '日本' });
  await expect(plain).toHaveCount(0);
  await page.keyboard.press('Enter');
  expect(await designer.text()).toBe(`# 日本\n${before}`);
});

test('a file is taken though Monaco arrives under it', async ({ page, folderOf }) => {
  const { designer, plain, release } = await typeBeforeMonaco(page, '');
  const role = 'apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: dropped}\nspec: {}\n';
  const files = [`${folderOf({ 'dropped.role.yaml': role })}/dropped.role.yaml`];
  const data = { items: [], files, dragOperationsMask: 1 };
  const devtools = await page.context().newCDPSession(page);
  const send = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 700, y: 300, data });
  await send('dragEnter');
  await send('dragOver');
  release();
  await expect(plain).toHaveCount(0);
  await send('drop');
  await expect(designer.role('dropped')).toBeVisible();
});
