import { existsSync } from 'node:fs';
import { expect, test } from './fixtures';

test('it holds no cache, source map or test', ({ installed: { paths } }) => {
  const unwanted = /^\.next\/(cache|dev)\/|\.map$|\.(test|spec)\./;
  expect(paths).toContain('.next/BUILD_ID');
  expect(paths.filter((path) => unwanted.test(path))).toEqual([]);
});

// The checkout is still there while these tests run, so a path into it would work unnoticed.
test('nothing in it leads back to the checkout', ({ installed: { paths, read } }) => {
  // Next records the folder of the build in these, and goes by the folder that it is started in.
  const records = /^\.next\/required-server-files\./;
  const checkout = new RegExp(`["'\`](file://)?${process.cwd().replace(/\W/g, '\\$&')}/`);
  expect(paths.filter((path) => !records.test(path) && checkout.test(read(path)))).toEqual([]);
  // Turbopack reaches a package that it does not bundle through a link here, which npm drops.
  expect(existsSync('.next/node_modules')).toBe(false);
});

test('it has the notices of bundled code and fonts', ({ installed: { read } }) => {
  const notices = read('dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['monaco-editor', 'yaml', '@fontsource-variable/inter', 'd3-zoom'])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^=]*Copyright`, 'm'));
});
