import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { count, errorMessage } from '@/lib/core/document/wording';
import {
  emptyExport,
  exportToTargets,
  widenings,
  type TargetExport,
} from '@/lib/core/export/export-targets';
import {
  groupByPath,
  planWrites,
  type FileWrite,
  type Receipt,
  type WritePlan,
} from '@/lib/core/export/plan-writes';
import { targetsNamed } from '@/lib/core/formats/targets';
import { CommandError, EXIT, type ExitCode } from './exit';
import { actionOf, diffOf, reportLines, tallyLine } from './export-output';
import { loadAnyFormat, type LoadedRoles } from './load-any-format';
import { printJson, printLines } from './output';
import { isWithin, ProjectFolder, realPath } from './project-folder';
import { readReceipts, receiptsWrite } from './receipts';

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

function plan(
  paths: string[],
  to: string[],
  folder: ProjectFolder,
  receipts: Receipt[],
  sources: LoadedRoles,
  exported: TargetExport,
): WritePlan {
  // Exporting some roles must not remove the others: a role is gone only if its file no longer gives it.
  const covers = ({ target, role, source = '' }: Receipt): boolean => {
    const file = resolve(folder.root, source);
    const wasSearched = paths.some((path) => isWithin(realPath(path), file));
    return to.includes(target) && (sources.origins.has(role) || wasSearched || !existsSync(file));
  };
  const sourceOf = (role: string): string => {
    const file = (sources.origins.get(role) ?? '').replace(/(?<=\.zip)\/.*/i, '');
    return relative(folder.root, realPath(file)).split(sep).join('/');
  };
  // A role's own file never counts as generated, or the next export would pass over it and remove it.
  const isSource = ({ path, role }: { path: string; role: string }): boolean =>
    path === sourceOf(role);
  const pieces = exported.pieces
    .map((piece) => ({ ...piece, path: folder.canonical(piece.path) }))
    .filter((piece) => piece.kind === 'file' || !isSource(piece));
  const planned = planWrites(pieces, { read: (path) => folder.read(path), receipts, covers });
  const noted = planned.receipts
    .filter((receipt) => !isSource(receipt))
    .map((receipt) => ({ ...receipt, source: receipt.source ?? sourceOf(receipt.role) }));
  return { ...planned, receipts: noted };
}

function run(paths: string[], options: ExportOptions): Run {
  const folder = new ProjectFolder(options.out);
  const receipts = readReceipts(folder);
  const byPath = groupByPath(receipts);
  const sources = loadAnyFormat(paths, (file) => byPath.get(folder.canonical(file)) ?? []);
  const exported = exportToTargets(sources.analysis, sources.documents, targetsNamed(options.to));
  const planned = plan(paths, options.to, folder, receipts, sources, exported);
  const changed = planned.writes.filter((write) => actionOf(write) !== 'unchanged');
  const widened = options.allowWidening ? 0 : widenings(exported.report).length;

  const errors = [
    ...(sources.documents.length + sources.failures.length + changed.length === 0
      ? ['No role was found to export.']
      : []),
    ...[...sources.failures, ...exported.refused].map(
      ({ role, reason }) => `${role} cannot be exported. ${reason}`,
    ),
    ...planned.conflicts
      .filter(({ forcible }) => !(forcible && (options.force ?? options.check)))
      .map(
        ({ path, reason, forcible }) =>
          `${path}: ${reason}${forcible ? ' Use --force to go ahead anyway.' : ''}`,
      ),
    ...(widened > 0
      ? [
          `${count(widened, 'restriction')} would be widened, as the report says. Use --allow-widening to accept that.`,
        ]
      : []),
    ...(options.check ? changed.map(({ path }) => `${path} is out of date.`) : []),
  ];
  if (errors.length === 0 && !options.dryRun && !options.check) {
    folder.apply(
      [...changed, receiptsWrite(folder, planned.receipts)].filter(
        ({ before, after }) => before !== after,
      ),
    );
  }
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
