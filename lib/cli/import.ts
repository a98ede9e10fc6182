import { mkdirSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { count, errorMessage } from '@/lib/core/document/wording';
import { ImportPlanner } from '@/lib/core/import/plan-import';
import { readingsOf } from '@/lib/core/import/readings';
import { unused, type ImportEntry, type ImportStatus } from '@/lib/core/import/types';
import { realOrGiven } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { gatherPaths } from './gather-paths';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { ProjectFolder } from './project-folder';
import { withLock } from './writing/write-files';

export interface ImportOptions {
  out: string;
  format: 'text' | 'json';
}

const STATUSES: ImportStatus[] = ['imported', 'repaired', 'skipped', 'failed'];

function inFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new CommandError(`Cannot write to ${folder}: ${errorMessage(error)}`, EXIT.wrongCall);
  }
}

function reportLines(entries: ImportEntry[], out: string): string[] {
  const tally = STATUSES.map(
    (status) => `${entries.filter((entry) => entry.status === status).length} ${status}`,
  );
  const roles = entries.flatMap((entry) => entry.roles).length;
  return [
    ...entries.flatMap(({ file, status, roles: names, notes }) => [
      `${status.padEnd(8)} ${file}${names.length > 0 ? ` -> ${names.join(', ')}` : ''}`,
      ...notes.map((note) => `           ${note}`),
    ]),
    `${count(roles, 'role')} written to ${out}. Files: ${tally.join(', ')}.`,
  ];
}

export function importRoles(paths: string[], { out, format }: ImportOptions): ExitCode {
  // With `import . --out roles`, what an earlier run wrote is not input.
  const outFolder = realOrGiven(out) + sep;
  const isOutput = (path: string): boolean =>
    path.startsWith(outFolder) && path.endsWith('.role.yaml');
  const readings = readingsOf(gatherPaths(paths, { skips: isOutput }), { normalise: true });
  if (readings.length === 0) {
    readings.push(
      ...paths.map((path) => unused(path, 'failed', 'No agent, rule or role file was found here.')),
    );
  }

  const folder = inFolder(out, () => {
    mkdirSync(out, { recursive: true });
    return new ProjectFolder(out);
  });
  const entries = withLock(folder.root, () => {
    const present = loadWorkspace([out], { manifestsOnly: true }).analysis;
    const plan = new ImportPlanner(readings, present, readdirSync(out)).plan();
    folder.apply(plan.changes.map(([path, after = '']) => ({ path, after })));
    return plan.entries;
  });

  if (format === 'json') printJson({ files: entries });
  else printLines(reportLines(entries, out));
  return entries.some(({ status }) => status === 'failed') ? EXIT.fault : EXIT.done;
}
