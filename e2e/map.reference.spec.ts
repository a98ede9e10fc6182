import { spawnSync } from 'node:child_process';
import { setUps, unpack } from '@/lib/testing/reference';
import { Designer } from './designer';
import { drawingFaults } from './drawing-faults';
import { expect } from './fixtures';
import { test } from './served';

async function expectReadableFile(page, svg) {
  await page.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
  const picture = page.locator(':root');
  expect(await picture.evaluate(drawingFaults)).toEqual([]);
  const { width, height } = await picture.boundingBox();
  expect(Math.max(width / height, height / width)).toBeLessThanOrEqual(3);
}

for (const setUp of setUps()) {
  test(`the map of ${setUp} can be read, on screen and as a file`, async ({
    page,
    serve,
  }, testInfo) => {
    const root = unpack(setUp, testInfo.outputPath('repo'));
    await page.goto((await serve(root)).address);
    const designer = new Designer(page);
    const faults = () => designer.map.locator('.react-flow').evaluate(drawingFaults);
    await designer.showMap();
    await expect.poll(faults).toEqual([]);

    await designer.map.getByRole('region', { name: /most/i }).getByRole('button').first().click();
    await expect(designer.map.locator('[data-standing=selected]')).toBeInViewport({ ratio: 0.99 });
    await expect.poll(faults).toEqual([]);

    await designer.button('Save the map').click();
    const { bytes } = await designer.download(page.getByRole('menuitem', { name: 'SVG' }));
    await expectReadableFile(page, bytes);

    const args = ['dist/rolesmith.js', 'graph', root, '--mentions', '--format', 'svg'];
    await expectReadableFile(
      page,
      spawnSync(process.execPath, args, { maxBuffer: 2 ** 26 }).stdout,
    );
  });
}
