import { createHash } from 'node:crypto';
import { accessSync, constants } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { targetsNamed } from '@/lib/core/clients/targets';
import { remember } from '@/lib/core/document/remember';
import { count, quote } from '@/lib/core/document/wording';
import { exportToTargets } from '@/lib/core/export/export-targets';
import { type ExportSetting, type TargetExport } from '@/lib/core/export/target-export';
import {
  planWrites,
  withoutOwnParts,
  type FileWrite,
  type WritePlan,
} from '@/lib/core/export/plan-writes';
import { widenings } from '@/lib/core/export/report';
import { toRoleName } from '@/lib/core/formats/role-name';
import { roleNameOf } from '@/lib/core/language/role-document';
import { groupByPath, type Receipt } from '@/lib/core/receipts/receipts';
import { withSlashes } from './disk';
import { actionOf } from './export-output';
import type { GatherOptions } from './gather-paths';
import type { LoadedWorkspace } from './load-workspace';
import type { ProjectFolder } from './project-folder';
import { receiptsWrite } from './receipts';

export interface ExportJob {
  folder: ProjectFolder;
  receipts: Receipt[];
  sources: Pick<LoadedWorkspace, 'analysis' | 'documents' | 'unreadable'>;
  /** Where a file of the sources is on disk. */
  locate: (file: string) => string;
  setting: ExportSetting;
  targets: string[];
  /** An item with an error is left out, and what was written of it earlier stays. */
  skipErrors?: boolean;
  /** Whether a file was searched or is gone, so that a role missing from `sources` has left it. */
  isAccountedFor: (file: string) => boolean;
}

export interface ExportPlan {
  exported: TargetExport;
  planned: WritePlan;
  changed: FileWrite[];
  /** Reasons to write nothing, whatever the user agrees to. */
  faults: string[];
  /** The items that are left out for their errors, each with the reason. */
  skipped: string[];
}

export interface Consent {
  allowWidening?: boolean;
  force?: boolean;
}

/** How the user gives each kind of consent. */
export interface Hints {
  widening: string;
  force: string;
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A role in a folder that cannot be read is not gone. */
function isClosed(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}

function planFiles(job: ExportJob, exported: TargetExport): WritePlan {
  const { folder, receipts, sources, targets, isAccountedFor, locate } = job;
  const exportedNames = new Set([
    ...sources.documents.map(roleNameOf),
    ...exported.report.map(({ role }) => role),
  ]);
  // Exporting some roles must not remove the others: a role is gone only if its file no longer gives it.
  const refused = new Set(exported.refused.map(({ role }) => toRoleName(role)));
  const isBroken = remember((source: string) => {
    const file = resolve(folder.root, source);
    const faulty = [
      ...sources.unreadable,
      ...sources.analysis.items().filter(({ parsed }) => parsed.value === undefined),
    ];
    return faulty.some((fault) => resolve(locate(fault.file)) === file);
  });
  const covers = ({ target, role, source = '' }: Receipt): boolean =>
    targets.includes(target) &&
    !refused.has(toRoleName(role)) &&
    !(job.skipErrors && isBroken(source)) &&
    !isClosed(dirname(resolve(folder.root, source))) &&
    (exportedNames.has(role) || isAccountedFor(resolve(folder.root, source)));
  const fromRoot = remember((file: string): string =>
    withSlashes(relative(folder.root, folder.follow(locate(file.replace(/(?<=\.zip)\/.*/i, ''))))),
  );
  const origins = new Map(
    exported.pieces.map(({ target, path, role, source }) => [
      `${target} ${role} ${folder.canonical(path)}`,
      source,
    ]),
  );
  const sourceOf = ({ target, role, path }: Omit<Receipt, 'slot' | 'fingerprint'>): string =>
    fromRoot(origins.get(`${target} ${role} ${path}`) ?? '');

  // A role's own file never counts as generated, or the next export would pass over it and remove it.
  const pieces = exported.pieces
    .map((piece) => ({ ...piece, path: folder.canonical(piece.path) }))
    .filter((piece) => piece.kind === 'file' || piece.path !== sourceOf(piece));
  const planned = planWrites(pieces, {
    read: (path) => folder.read(path),
    receipts,
    covers,
    sha256,
  });
  const noted = planned.receipts
    .map((receipt) => ({ ...receipt, source: receipt.source ?? sourceOf(receipt) }))
    .filter(({ path, source }) => path !== source);

  const written = new Set(planned.writes.map(({ path }) => path));
  const staying = [...new Set(exported.inPlace)]
    .map((file) => ({ path: fromRoot(file), before: sources.analysis.text(file) }))
    .filter(({ path }) => !written.has(path))
    .map(({ path, before }) => ({ path, before, after: before, shared: false }));
  return { ...planned, writes: [...planned.writes, ...staying], receipts: noted };
}

/** Works out an export into a project. Nothing is written. */
export function planExport(job: ExportJob): ExportPlan {
  const { analysis, documents, unreadable } = job.sources;
  const failures = unreadable.map(({ file, message }) => ({ role: file, reason: message }));
  const wasExported = (role: string, target: string): boolean =>
    job.receipts.some((receipt) => receipt.role === role && receipt.target === target);
  const exported = exportToTargets(analysis, documents, targetsNamed(job.targets), {
    ...job.setting,
    wasExported,
  });
  const planned = planFiles(job, exported);
  const changed = planned.writes.filter((write) => actionOf(write) !== 'unchanged');
  const isEmpty =
    documents.length + (job.setting.items?.length ?? 0) + failures.length + changed.length === 0;
  const refusals = [...failures, ...exported.refused].map(
    ({ role, reason }) => `${role} cannot be exported. ${reason}`,
  );
  const faults = [
    ...(isEmpty ? ['No role was found to export.'] : []),
    ...(job.skipErrors ? [] : refusals),
    ...planned.conflicts
      .filter(({ forcible }) => !forcible)
      .map(({ path, reason }) => `${path}: ${reason}`),
  ];
  return { exported, planned, changed, faults, skipped: job.skipErrors ? refusals : [] };
}

/** Each a reason why the plan may not be carried out. */
export function refusalsOf(plan: ExportPlan, consent: Consent, hints: Hints): string[] {
  const clashes = consent.force ? [] : plan.planned.conflicts.filter(({ forcible }) => forcible);
  const widened = consent.allowWidening ? 0 : widenings(plan.exported.report).length;
  const widening = `${count(widened, 'restriction')} would be widened, as the report says.`;
  return [
    ...plan.faults,
    ...clashes.map(({ path, reason }) => `${path}: ${reason} ${hints.force}`),
    ...(widened > 0 ? [`${widening} ${hints.widening}`] : []),
  ];
}

/** All that carrying out the plan writes, the receipts included. */
export function writesOf(folder: ProjectFolder, { changed, planned }: ExportPlan): FileWrite[] {
  const writes = [...changed, receiptsWrite(folder, planned.receipts)];
  return writes.filter(({ before, after }) => before !== after);
}

/** What an earlier export wrote by itself is no input. What a person wrote first still is. */
export function withoutGenerated(
  folder: ProjectFolder,
  receipts: readonly Receipt[],
): GatherOptions {
  const byPath = groupByPath(receipts.filter(({ adopted }) => !adopted));
  if (byPath.size === 0) return {};

  const writtenIn = (real: string): Receipt[] =>
    byPath.get(withSlashes(relative(folder.root, real))) ?? [];
  const usersPart = (real: string, text: string): string =>
    withoutOwnParts(text, writtenIn(real)) ?? '';
  const skips = (real: string): boolean => {
    const [receipt] = writtenIn(real);
    if (!receipt) return false;
    if (receipt.slot.kind === 'file') return true;
    try {
      return usersPart(real, folder.read(receipt.path) ?? '').trim() === '';
    } catch {
      // Reading it fails in the same way, and names the file. A failure here would blame its folder.
      return false;
    }
  };
  return { skips, usersPart };
}

export function releasedNotes({ planned }: ExportPlan): string[] {
  return planned.released.map(
    ({ path, role }) =>
      `${path}: ${quote(role)} is no longer exported. It stays, since a person wrote it. Delete it if it should go.`,
  );
}
