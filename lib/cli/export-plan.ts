import { createHash } from 'node:crypto';
import { relative, resolve, sep } from 'node:path';
import { remember } from '@/lib/core/document/remember';
import { count } from '@/lib/core/document/wording';
import { exportToTargets, widenings, type TargetExport } from '@/lib/core/export/export-targets';
import {
  planWrites,
  type FileWrite,
  type Receipt,
  type WritePlan,
} from '@/lib/core/export/plan-writes';
import { targetsNamed } from '@/lib/core/formats/targets';
import { actionOf } from './export-output';
import type { LoadedRoles } from './load-any-format';
import type { ProjectFolder } from './project-folder';
import { receiptsWrite } from './receipts';

export interface ExportJob {
  folder: ProjectFolder;
  receipts: Receipt[];
  sources: LoadedRoles;
  targets: string[];
  /** Whether a file was searched or is gone, so that a role missing from `sources` has left it. */
  isAccountedFor: (file: string) => boolean;
}

export interface ExportPlan {
  exported: TargetExport;
  planned: WritePlan;
  changed: FileWrite[];
  /** Reasons to write nothing, whatever the user agrees to. */
  faults: string[];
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

function planFiles(job: ExportJob, exported: TargetExport): WritePlan {
  const { folder, receipts, sources, targets, isAccountedFor } = job;
  // Exporting some roles must not remove the others: a role is gone only if its file no longer gives it.
  const covers = ({ target, role, source = '' }: Receipt): boolean =>
    targets.includes(target) &&
    (sources.origins.has(role) || isAccountedFor(resolve(folder.root, source)));
  const sourceOf = remember((role: string): string => {
    const file = (sources.origins.get(role) ?? '').replace(/(?<=\.zip)\/.*/i, '');
    return relative(folder.root, folder.follow(file)).split(sep).join('/');
  });
  // A role's own file never counts as generated, or the next export would pass over it and remove it.
  const isSource = ({ path, role }: { path: string; role: string }): boolean =>
    path === sourceOf(role);
  const pieces = exported.pieces
    .map((piece) => ({ ...piece, path: folder.canonical(piece.path) }))
    .filter((piece) => piece.kind === 'file' || !isSource(piece));
  const planned = planWrites(pieces, {
    read: (path) => folder.read(path),
    receipts,
    covers,
    sha256,
  });
  const noted = planned.receipts
    .filter((receipt) => !isSource(receipt))
    .map((receipt) => ({ ...receipt, source: receipt.source ?? sourceOf(receipt.role) }));
  return { ...planned, receipts: noted };
}

/** Works out an export into a project. Nothing is written. */
export function planExport(job: ExportJob): ExportPlan {
  const { analysis, documents, failures, sources } = job.sources;
  const exported = exportToTargets(analysis, documents, targetsNamed(job.targets), sources);
  const planned = planFiles(job, exported);
  const changed = planned.writes.filter((write) => actionOf(write) !== 'unchanged');
  const isEmpty = documents.length + failures.length + changed.length === 0;
  const faults = [
    ...(isEmpty ? ['No role was found to export.'] : []),
    ...[...failures, ...exported.refused].map(
      ({ role, reason }) => `${role} cannot be exported. ${reason}`,
    ),
    ...planned.conflicts
      .filter(({ forcible }) => !forcible)
      .map(({ path, reason }) => `${path}: ${reason}`),
  ];
  return { exported, planned, changed, faults };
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
