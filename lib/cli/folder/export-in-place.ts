import { join, relative, sep } from 'node:path';
import { quote } from '@/lib/core/document/wording';
import { widenings } from '@/lib/core/export/export-targets';
import { TARGET_IDS } from '@/lib/core/formats/exporting/target';
import { Analysis } from '@/lib/core/language/analysis';
import {
  versionOf,
  type Answers,
  type RequestOf,
  type ShownExport,
} from '@/lib/server/folder-protocol';
import { planExport, refusalsOf, writesOf, type ExportPlan } from '../export-plan';
import type { LoadedRoles } from '../load-any-format';
import { readReceipts } from '../receipts';
import { ApiError } from './api-error';
import type { Manifests } from './manifests';
import { entryAt, explainDiskError, isOwnPath } from './own-files';

type Choice = RequestOf<'plan-export'>;

const HINTS = { force: 'Agree to overwrite it first.', widening: 'Accept that first.' };

function chosenRoles({ files, folder }: Manifests, { roles, lenient }: Choice): LoadedRoles {
  // In a fixed order, since the order of roles is the order of a shared file's parts.
  const sorted = new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
  const analysis = new Analysis(sorted, { lenient });
  const chosen = roles && new Set(roles);
  const documents = analysis.documents().filter(({ id }) => chosen?.has(id) ?? true);
  const origins = new Map(documents.map(({ name, file }) => [name, join(folder.root, file)]));
  return { analysis, documents, origins, sources: new Map(), failures: [], notes: [] };
}

function planFromDisk(manifests: Manifests, choice: Choice): ExportPlan {
  const { folder, files } = manifests;
  const unknown = choice.targets.find((target) => !TARGET_IDS.some((id) => id === target));
  if (unknown !== undefined) throw new ApiError(400, `There is no target ${quote(unknown)}.`);
  manifests.scan();

  // What the command line exported from another format, or from outside the folder, is left alone.
  const isAccountedFor = (file: string): boolean => {
    const path = relative(folder.root, file).split(sep).join('/');
    if (files.has(path)) return choice.roles === undefined;
    return isOwnPath(folder, path) && entryAt(folder, path) === undefined;
  };
  const [receipts, sources] = [readReceipts(folder), chosenRoles(manifests, choice)];
  return planExport({ folder, receipts, sources, targets: choice.targets, isAccountedFor });
}

function shownOf({ folder }: Manifests, plan: ExportPlan): ShownExport {
  const shown = {
    writes: writesOf(folder, plan),
    clashes: plan.planned.conflicts.filter(({ forcible }) => forcible),
    widened: widenings(plan.exported.report),
    faults: plan.faults,
  };
  return { ...shown, digest: versionOf(JSON.stringify(shown)) };
}

export function showExport(manifests: Manifests, choice: Choice): ShownExport {
  return shownOf(manifests, planFromDisk(manifests, choice));
}

/** Writes exactly what `showExport` showed, or nothing. */
export function writeExport(
  manifests: Manifests,
  input: RequestOf<'write-export'>,
): Answers['write-export'] {
  const plan = planFromDisk(manifests, input);
  const { digest, writes } = shownOf(manifests, plan);
  if (digest !== input.digest) {
    throw new ApiError(
      409,
      'The roles or the project’s files changed after the differences were shown, so nothing was written. Look through them again.',
    );
  }
  const refusals = refusalsOf(plan, input, HINTS);
  if (refusals.length > 0) throw new ApiError(409, `Nothing was written. ${refusals.join(' ')}`);
  try {
    manifests.folder.apply(writes);
  } catch (error) {
    const file = (error as NodeJS.ErrnoException).path;
    const place = file ? ` at ${quote(relative(manifests.folder.root, file))}` : '';
    throw new ApiError(500, `Writing failed${place}, and was undone. ${explainDiskError(error)}`);
  }
  manifests.scan();
  return { written: writes.length };
}
