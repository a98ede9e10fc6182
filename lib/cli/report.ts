import { basename, resolve } from 'node:path';
import { allProblems } from '@/lib/core/review/all-problems';
import { reportOf, type ReportOptions } from '@/lib/core/review/report';
import { privateFiles } from '@/lib/core/workspace/public-files';
import { ownElk } from '@/lib/drawing/layout/own-elk';
import { reportPage } from '@/lib/report/report-page';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';

/** Takes the private files out of a workspace, and returns them. */
export function dropPrivateFiles({ analysis }: LoadedWorkspace): string[] {
  const own = privateFiles(analysis);
  analysis.update(own.map((file) => [file, undefined]));
  return own;
}

export async function printPage(
  loaded: LoadedWorkspace,
  paths: readonly string[],
  comparison?: Pick<ReportOptions, 'before' | 'differences'>,
): Promise<void> {
  const { analysis, gathering } = loaded;
  const name = basename(resolve(paths[0] ?? '.'));
  const report = reportOf(analysis, {
    name,
    problems: allProblems(gathering, analysis, paths),
    ...comparison,
  });
  process.stdout.write(await reportPage(ownElk, report));
}

export async function report(paths: string[]): Promise<ExitCode> {
  const loaded = loadWorkspace(paths);
  dropPrivateFiles(loaded);
  if (loaded.analysis.items().length === 0) {
    const [fault] = loaded.unreadable;
    throw new CommandError(
      fault ? `${fault.file}: ${fault.message}` : 'No item was found here.',
      EXIT.fault,
    );
  }
  await printPage(loaded, paths);
  return EXIT.done;
}
