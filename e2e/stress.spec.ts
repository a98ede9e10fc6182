import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { Designer } from './designer';
import { expect, test } from './fixtures';

const STEPS = Number(process.env.WALK_STEPS ?? 18);
const SEED = Number(process.env.SEED ?? 5);
const OPERATIONS = ['form', 'text', 'graph', 'undo', 'reload', 'tab', 'rename', 'delete'];

function storedText(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('rolesmith'));
    const files = await done(database.transaction('files').objectStore('files').getAll());
    database.close();
    return files
      .filter(({ workspace }) => workspace === sessionStorage.getItem('rolesmith.workspace'))
      .filter(({ path }) => path.startsWith('code-reviewer'))
      .map(({ text }) => text);
  });
}

async function expectToShow(designer, { description, notes, isDependent, name }) {
  const read = async () =>
    (await storedText(designer.page)).map((text) => ({
      description: parse(text).metadata.description,
      notes: text.match(/note-\d+/g) ?? [],
      isDependent: text.includes('roleId: docs-writer'),
    }));
  await expect.poll(read).toEqual([{ description, notes, isDependent }]);
  await expect(designer.field('Description').first()).toHaveValue(description);
  await expect(designer.review.locator('[data-type=collaborates]')).toHaveCount(
    isDependent ? 1 : 0,
  );
  await expect(designer.editor).toContainText(description);
  await expect(designer.button(`Workspace: ${name}`)).toBeVisible();
  await expect(designer.role('release-manager')).toBeVisible();
}

test('a random walk over edits, undo, reloads and two tabs loses nothing', async ({
  designer,
  context,
  origin,
}) => {
  test.setTimeout(60_000 + STEPS * 10_000);
  const tabs = [designer, await new Designer(await context.newPage()).visit(origin)];
  let state = { description: 'Reviews changes, and makes none', notes: [], isDependent: false };
  let [past, previous, name] = [[], undefined, 'Sample team'];
  const change = (changes) => {
    past.push(state);
    state = { ...state, ...changes };
  };
  const actions = {
    async form([tab], step) {
      // Two edits of one field in a row may be one undo step, depending on the time between them.
      if (previous === 'form') return;
      await tab.field('Description').first().fill(`Step ${step}`);
      change({ description: `Step ${step}` });
    },
    async text([tab], step) {
      await tab.editor.click({ position: { x: 200, y: 10 } });
      await tab.page.keyboard.press('ControlOrMeta+Home');
      await tab.page.keyboard.press('End');
      // Pasted, since typed characters are one undo step only if none is held up.
      await tab.page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        document.activeElement.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true }),
        );
      }, ` # note-${step}`);
      change({ notes: [...state.notes, `note-${step}`] });
    },
    async graph([tab]) {
      if (state.isDependent) {
        await tab.button('List the dependencies').click();
        await tab.choose('code-reviewer collaborates with docs-writer', 'Delete');
        await tab.button('List the dependencies').click();
      } else {
        await tab.run('Add a parent');
        await tab.dialog.locator('select').selectOption('collaborates with');
        await tab.dialog.getByRole('option', { name: 'docs-writer' }).click();
      }
      change({ isDependent: !state.isDependent });
    },
    async undo([tab]) {
      if (past.length === 0) return;
      await tab.page.getByRole('banner').getByRole('button', { name: /^Undo/ }).press('Enter');
      state = past.pop();
    },
    async reload([tab]) {
      await tab.page.reload();
      past = [];
    },
    async rename([, other], step) {
      await other.page.bringToFront();
      await other.choose(`Workspace: ${name}`, 'Rename…');
      name = `Team ${step}`;
      await other.dialog.getByLabel('Name').fill(name);
      await other.page.keyboard.press('Enter');
    },
    async delete([tab, other]) {
      await other.page.bringToFront();
      await other.choose(`Workspace: ${name}`, 'Delete this workspace');
      await expect(tab.page.getByText('Another tab has deleted this workspace')).toBeVisible();
      const notice = other.page.getByRole('listitem').filter({ hasText: 'Deleted the workspace' });
      await other.button('Undo', notice).click();
      await expect(notice).toHaveCount(0);
      await expect(tab.page.getByText('Saved in this browser')).toBeVisible();
    },
    tab() {
      tabs.reverse();
      past = [];
    },
  };

  const walk = fc.sample(fc.constantFrom(...OPERATIONS), {
    seed: SEED,
    numRuns: STEPS,
    unbiased: true,
  });
  expect(new Set(walk)).toEqual(new Set(OPERATIONS));
  for (const [step, operation] of walk.entries()) {
    await tabs[0].page.bringToFront();
    await actions[operation](tabs, step);
    await tabs[0].page.bringToFront();
    if (!['rename', 'delete'].includes(operation)) previous = operation;
    await test.step(`${step}: ${operation}`, () => expectToShow(tabs[0], { ...state, name }));
  }
  await tabs[1].page.bringToFront();
  await expectToShow(tabs[1], { ...state, name });
});

test('files past the limits are named, and awkward text stays text', async ({
  designer,
  folderOf,
  page,
}) => {
  const role = (name, rest) =>
    `apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: ${name}\n${rest}\n`;
  const bomb = Array.from(
    { length: 20 },
    (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(8)}]`,
  ).join('\n');
  const markup = '<img src=x onerror="console.error(1)">';
  const folder = folderOf({
    'bomb.role.yaml': role('bomb', `a0: &a0 x\n${bomb}`),
    'deep.role.yaml': role('deep', `spec: ${'['.repeat(10_000)}`),
    'huge.role.yaml': role('huge', `spec: {role: ${'x'.repeat(2 ** 21)}}`),
    'binary.role.yaml': deflateSync(Buffer.alloc(4096, 'binary')),
    'awkward.role.yaml': role(
      'awkward',
      `  description: ${JSON.stringify(markup)}\n  labels: {__proto__: '=1'}\nspec: {extends: [{role: '${markup}'}]}`,
    ),
    'endless.zip': zipSync({ 'a.role.yaml': new Uint8Array(65 * 2 ** 20) }, { level: 1 }),
  });
  await designer.drop(folder, `${folder}/endless.zip`);
  await page.getByRole('button', { name: /files left out/ }).click();
  await expect(designer.dialog).toContainText('64 MiB');
  await expect(designer.dialog).toContainText('not a text file');
  await designer.button('Close', designer.dialog).click();
  await designer.open('awkward');
  await expect(designer.field('Description')).toHaveValue(markup);
  await expect(designer.node(markup)).toBeVisible();

  await page.setViewportSize({ width: 1440, height: 1400 });
  for (const rule of ['limit/aliases', 'limit/depth', 'limit/document-size'])
    await expect(designer.problems).toContainText(rule);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
