import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { folderClient } from '@/lib/backends/folder/folder-client';
import { startServer } from '@/lib/testing/server';
import { node, ROLESMITH } from './command-line';
import { inTurns, median, type Figure } from './figures';
import { ossaRoles, writeFiles, type Files } from './roles';

const ENDINGS = 'ts ts js py json md ts png go yaml'.split(' ');
const FOLDERS = { dist: 50_000, '.venv': 50_000, src: 20_000 };

function unrelatedFiles(): Files {
  const files = Object.entries(FOLDERS).flatMap(([top, amount]) =>
    Array.from({ length: amount }, (_, index): [string, string] => {
      const folder = `${top}/p${Math.floor(index / 1000)}/m${Math.floor(index / 25)}`;
      return [`${folder}/f${index}.${ENDINGS[index % ENDINGS.length] ?? ''}`, '{"a": 1}\n'];
    }),
  );
  return new Map(files);
}

function repository(scratch: string, others: Files): string {
  const root = writeFiles(mkdtempSync(join(scratch, 'repository-')), others);
  writeFiles(join(root, 'roles'), ossaRoles(13));
  writeFiles(root, new Map([['.gitignore', 'dist/\n.venv/\n']]));
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  return root;
}

async function timeToServe(root: string, scratch: string): Promise<number> {
  const start = performance.now();
  const { address, origin, stop } = await startServer({ ROLESMITH_DATA_DIR: scratch }, [root]);
  await folderClient(address.split('=')[1] ?? '', origin)('open', {});
  const elapsed = performance.now() - start;
  await stop();
  return elapsed;
}

export async function amongUnrelatedFiles(scratch: string): Promise<Figure[]> {
  const [large, small] = [repository(scratch, unrelatedFiles()), repository(scratch, new Map())];
  const figures: Figure[] = [];
  for (const [name = '', ...args] of [
    ['validate', '.'],
    ['graph', '.'],
    ['diff', '.', '.'],
    ['serve'],
  ]) {
    const timeIn = (root: string) => (): number | Promise<number> =>
      name === 'serve'
        ? timeToServe(root, scratch)
        : node(root, [ROLESMITH, name, ...args], { weigh: false }).ms;
    const [ours, beside] = await inTurns(5, timeIn(large), timeIn(small));
    const work = `\`${name}\` of 13 roles among 120,000 other files, beside the roles alone`;
    figures.push({ work, unit: 'ms', ours: median(ours), beside: median(beside) });
  }
  return figures;
}
