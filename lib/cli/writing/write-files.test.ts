import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import { project, ROLESMITH } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { writeFiles } from './write-files';

const agent = (name, body) => [
  `.claude/agents/${name}.md`,
  markdown(`name: ${name}\ndescription: ${name}`, body),
];

it('keeps the receipts of two exports that run at once', async () => {
  const { root, read, list } = project(
    Array.from({ length: 30 }, (_, index) => agent(`a${index}`)),
  );
  const exportTo = (target) =>
    promisify(execFile)(
      process.execPath,
      [ROLESMITH, 'export', '.claude', '--to', target, '--out', 'out', '--allow-widening'],
      { cwd: root },
    );
  await Promise.all([exportTo('gemini'), exportTo('opencode')]);
  const receipts = read(`out/${RECEIPTS_FILE}`);
  expect([
    receipts.includes('.gemini/agents/a0.md'),
    receipts.includes('.opencode/agents/a0.md'),
  ]).toEqual([true, true]);
  expect(list('out')).toHaveLength(61);
});

it('writes nothing where one file cannot be written whole, and names that file', () => {
  const { root, list } = project([agent('a'), agent('long', 'Word. '.repeat(5000))]);
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ROLESMITH];
  const { status, stderr } = spawnSync('sh', [...limited, 'import', '.claude', '--out', 'roles'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stderr).toContain(
    'Cannot write roles/long.role.yaml: It is larger than the system allows. No file was changed.',
  );
  expect([status, list('roles')]).toEqual([1, []]);
});

it.each([
  ['drops a change that was not all drafted', false, { a: 'old', b: 'old', next: 'new' }],
  ['finishes one that was', true, { a: 'new', next: 'new' }],
])('after a crash, the next writer %s', (_what, isDrafted, expected) => {
  const { pid } = spawnSync('true');
  const { root, read, list } = project({
    ...{ a: 'old', 'a.rolesmith-new': 'new', b: 'old', 'b.rolesmith-gone': '' },
    '.rolesmith-writing': JSON.stringify({ pid, host: hostname(), files: ['a', 'b'], isDrafted }),
  });
  mkdirSync(join(root, '.rolesmith-writing.lock'));
  writeFiles(root, [{ file: join(root, 'next'), content: 'new' }]);
  expect(Object.fromEntries(list().map((path) => [path, read(path)]))).toEqual(expected);
});

it.each(['writeFileSync', 'renameSync'])(
  'goes on after an export is killed amid its calls of %s',
  (call) => {
    const agents = Array.from({ length: 20 }, (_, index) => agent(`a${index}`));
    const exportIn = ({ root }, ...flags) =>
      spawnSync(
        process.execPath,
        [
          ...flags,
          ROLESMITH,
          ...'export .claude --to gemini --out out --allow-widening'.split(' '),
        ],
        { cwd: root, encoding: 'utf8' },
      );
    const filesOf = ({ list, read }) => list('out').map((path) => [path, read(`out/${path}`)]);
    const dieAtTenth = `import fs from 'node:fs';
    const real = fs.${call};
    let calls = 0;
    fs.${call} = (...args) => ++calls === 10 ? process.kill(process.pid, 'SIGKILL') : real(...args);`;
    const [killed, whole] = [project(agents), project(agents)];
    exportIn(whole);

    expect(
      exportIn(killed, '--import', `data:text/javascript,${encodeURIComponent(dieAtTenth)}`).signal,
    ).toBe('SIGKILL');
    expect(killed.list('out').join()).toContain('.rolesmith-new');
    expect(exportIn(killed).status).toBe(0);
    expect(filesOf(killed)).toEqual(filesOf(whole));
  },
);
