import { existsSync } from 'node:fs';
import { count, errorMessage } from '@/lib/core/document/wording';
import { emptyExport, widenings, type TargetExport } from '@/lib/core/export/export-targets';
import { groupByPath, type FileWrite } from '@/lib/core/export/plan-writes';
import { CommandError, EXIT, type ExitCode } from './exit';
import { actionOf, diffOf, reportLines, tallyLine } from './export-output';
import { planExport, refusalsOf, writesOf } from './export-plan';
import { loadAnyFormat } from './load-any-format';
import { printJson, printLines } from './output';
import { isWithin, SettledProjectFolder } from './project-folder';
import { readReceipts } from './receipts';

export interface ExportOptions {
  to: string[];
  out: string;
  allowWidening?: boolean;
  dryRun?: boolean;
  check?: boolean;
  force?: boolean;
  format: 'text' | 'json';
}

interface Run {
  exported: TargetExport;
  writes: FileWrite[];
  /** Each a reason why nothing is written. */
  errors: string[];
  warnings: string[];
}

const HINTS = {
  force: 'Use --force to go ahead anyway.',
  widening: 'Use --allow-widening to accept that.',
};

function run(paths: string[], options: ExportOptions): Run {
  const folder = new SettledProjectFolder(options.out);
  const receipts = readReceipts(folder);
  const byPath = groupByPath(receipts);
  const sources = loadAnyFormat(paths, {
    receiptsOf: (file) => byPath.get(folder.canonical(file)) ?? [],
    unseen: true,
  });
  const isAccountedFor = (file: string): boolean =>
    paths.some((path) => isWithin(folder.follow(path), file)) || !existsSync(file);
  const plan = planExport({ folder, receipts, sources, targets: options.to, isAccountedFor });
  const { exported, planned, changed } = plan;

  const consent = { allowWidening: options.allowWidening, force: options.force ?? options.check };
  const errors = [
    ...refusalsOf(plan, consent, HINTS),
    ...(options.check ? changed.map(({ path }) => `${path} is out of date.`) : []),
  ];
  if (errors.length === 0 && !options.dryRun && !options.check)
    folder.apply(writesOf(folder, plan));
  const secrets = exported.secrets.map(
    ({ file, line, kind }) =>
      `${file}:${line}: This looks like ${kind}, and may be copied into the exported files.`,
  );
  return { exported, writes: planned.writes, errors, warnings: [...sources.notes, ...secrets] };
}

function printText({ exported, writes, errors }: Run, { dryRun, check, out }: ExportOptions): void {
  const changed = writes.filter((write) => actionOf(write) !== 'unchanged');
  const wrote = errors.length === 0 && !dryRun && !check;
  printLines([
    ...(dryRun ? changed.flatMap((write) => diffOf(write).split(/\r?\n/)) : []),
    ...(wrote ? changed.map((write) => `${actionOf(write).padEnd(12)} ${write.path}`) : []),
    ...(check ? reportLines(widenings(exported.report)) : reportLines(exported.report)),
    ...(wrote ? exported.instructions : []),
    tallyLine(exported.report),
    wrote ? `${count(changed.length, 'file')} changed in ${out}.` : 'Nothing was written.',
  ]);
}

export function exportRoles(paths: string[], options: ExportOptions): ExitCode {
  let result: Run;
  try {
    result = run(paths, options);
  } catch (error) {
    if (error instanceof CommandError && error.exitCode === EXIT.wrongCall) throw error;
    result = { exported: emptyExport(), writes: [], errors: [errorMessage(error)], warnings: [] };
  }
  const { exported, writes, errors, warnings } = result;
  if (options.format === 'json') {
    const changes = writes.map((write) => ({
      path: write.path,
      action: actionOf(write),
      ...(options.dryRun && actionOf(write) !== 'unchanged' && { diff: diffOf(write) }),
    }));
    const files = writes.filter(({ after }) => after !== undefined).map(({ path }) => path);
    const written = errors.length === 0 && !options.dryRun && !options.check;
    printJson({
      files,
      report: exported.report,
      changes,
      written,
      errors,
      warnings,
      instructions: exported.instructions,
    });
  } else {
    printText(result, options);
  }
  printLines(
    [...warnings.map((line) => `warning: ${line}`), ...errors.map((line) => `error: ${line}`)],
    process.stderr,
  );
  return errors.length > 0 ? EXIT.fault : EXIT.done;
}
