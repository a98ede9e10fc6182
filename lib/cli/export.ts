import { existsSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { claimOf } from '@/lib/core/clients/formats';
import { remember } from '@/lib/core/document/remember';
import { count, errorMessage } from '@/lib/core/document/wording';
import { Destination } from '@/lib/core/export/destination';
import { otherItems } from '@/lib/core/export/export-targets';
import type { FileWrite } from '@/lib/core/export/plan-writes';
import { widenings } from '@/lib/core/export/report';
import {
  emptyExport,
  type ExportSetting,
  type TargetExport,
} from '@/lib/core/export/target-export';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { projectOf } from '@/lib/core/language/role-document';
import type { Receipt } from '@/lib/core/receipts/receipts';
import { leftOutProblems } from '@/lib/core/workspace/left-out';
import { realOrGiven, tryStat, withSlashes } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { actionOf, diffOf, reportLines, summaryLines, tallyLine } from './export-output';
import { planExport, refusalsOf, releasedNotes, withoutGenerated, writesOf } from './export-plan';
import { gatherPaths, type GatherOptions } from './gather-paths';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';
import { folderText, printJson, printLines } from './output';
import { isWithin, realPath, SettledProjectFolder, type ProjectFolder } from './project-folder';
import { readReceipts } from './receipts';
import { letNewSpaceGrow } from './tune-v8';
import { withLock } from './writing/write-files';

export interface ExportOptions {
  to: string[];
  out: string;
  allowWidening?: boolean;
  dryRun?: boolean;
  check?: boolean;
  force?: boolean;
  skipErrors?: boolean;
  name?: string;
  format: 'text' | 'json';
}

interface Run {
  exported: TargetExport;
  writes: FileWrite[];
  /** Each a reason why nothing is written. */
  errors: string[];
  warnings: string[];
}

/** Past this many, the memory that a small space for new objects saves is not worth the time. */
const MANY_ROLES = 2000;

const HINTS = {
  force: 'Use --force to go ahead anyway.',
  widening: 'Use --allow-widening to accept that.',
};

/** What the user should know of the roles that are written anew. */
function notesOn({ analysis, documents }: LoadedWorkspace, { translated }: TargetExport): string[] {
  const converted = new Set(translated);
  const notes = documents.flatMap((document) => {
    const { file, native } = document;
    if (native && !converted.has(file)) return [];

    // A secret has a line of its own.
    const warnings = analysis
      .problemsOf(document)
      .filter(
        ({ severity, rule }) => severity === 'warning' && !(native && rule === 'secret/plain-text'),
      );
    const readings = [...(native?.context.source.repairs ?? []), ...(native?.draft?.notes ?? [])];
    return [
      ...readings.map((note) => `${file}: ${note}`),
      ...warnings.map(({ line, message }) => `${file}:${line}: ${message}`),
    ];
  });
  return [...new Set(notes)];
}

function settingFor(
  folder: ProjectFolder,
  receipts: Receipt[],
  input: GatherOptions,
  targets: readonly string[],
): ExportSetting {
  const isOut = remember((path: string) => realOrGiven(path) === folder.root);
  return {
    isInPlace: (document) =>
      document.native !== undefined &&
      (isOut(document.native.root) || isOut(projectOf(document) ?? '')),
    destination() {
      const paths = tryStat(folder.root)?.isDirectory() ? [folder.root] : [];
      // Only the targets' own files can take a role, and reading the others again costs memory.
      const skips = (real: string): boolean => {
        const client = claimOf(withSlashes(relative(folder.root, real)), NO_NEIGHBOURS)?.format
          .client;
        return (client !== undefined && !targets.includes(client)) || input.skips?.(real) === true;
      };
      return new Destination(gatherPaths(paths, { skips }).analyse(), receipts);
    },
  };
}

function run(paths: string[], options: ExportOptions): Run {
  const folder = new SettledProjectFolder(options.out);
  const receipts = readReceipts(folder);
  const input = withoutGenerated(folder, receipts);
  letNewSpaceGrow(false);
  const sources = loadWorkspace(paths, input);
  letNewSpaceGrow(sources.documents.length > MANY_ROLES);
  const isAccountedFor = (file: string): boolean =>
    paths.some((path) => isWithin(folder.follow(path), file)) || !existsSync(file);
  const plan = planExport({
    folder,
    receipts,
    sources,
    targets: options.to,
    isAccountedFor,
    locate: (file) => file,
    skipErrors: options.skipErrors,
    setting: {
      ...settingFor(folder, receipts, input, options.to),
      items: otherItems(sources.analysis.items()),
      name: options.name ?? basename(folder.root),
    },
  });
  const { exported, planned, changed } = plan;

  const consent = { allowWidening: options.allowWidening, force: options.force ?? options.check };
  const errors = [
    ...refusalsOf(plan, consent, HINTS),
    ...(options.check ? changed.map(({ path }) => `${path} is out of date.`) : []),
  ];
  if (errors.length === 0 && !options.dryRun && !options.check)
    folder.apply(writesOf(folder, plan));
  const leftOut = leftOutProblems(sources.gathering.leftOut).map(
    ({ file, message }) => `${file}: ${message}`,
  );
  const secrets = exported.secrets.map(
    ({ file, line, kind }) =>
      `${file}:${line}: This looks like ${kind}, and may be copied into the exported files.`,
  );
  return {
    exported,
    writes: planned.writes,
    errors,
    warnings: [
      ...plan.skipped,
      ...exported.notes,
      ...notesOn(sources, exported),
      ...leftOut,
      ...releasedNotes(plan),
      ...secrets,
    ],
  };
}

function printText({ exported, writes, errors }: Run, { dryRun, check, out }: ExportOptions): void {
  const changed = writes.filter((write) => actionOf(write) !== 'unchanged');
  const wrote = errors.length === 0 && !dryRun && !check;
  printLines([
    ...summaryLines(exported.report),
    ...(dryRun ? changed.flatMap((write) => diffOf(write).split(/\r?\n/)) : []),
    ...(wrote ? changed.map((write) => `${actionOf(write).padEnd(12)} ${write.path}`) : []),
    ...(check ? reportLines(widenings(exported.report)) : reportLines(exported.report)),
    ...(wrote ? exported.instructions : []),
    tallyLine(exported.report),
    wrote
      ? `${count(changed.length, 'file')} changed in ${folderText(out)}.`
      : 'Nothing was written.',
  ]);
}

export function exportRoles(paths: string[], options: ExportOptions): ExitCode {
  let result: Run;
  try {
    const onlyReads = options.dryRun === true || options.check === true;
    result = onlyReads
      ? run(paths, options)
      : withLock(realPath(options.out), () => run(paths, options));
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
