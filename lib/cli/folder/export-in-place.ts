import { basename, join, relative, sep } from 'node:path';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { quote } from '@/lib/core/document/wording';
import { otherItems } from '@/lib/core/export/export-targets';
import { widenings } from '@/lib/core/export/report';
import { chosenSources } from '@/lib/core/export/role-for-export';
import { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import type { Receipt } from '@/lib/core/receipts/receipts';
import {
  versionOf,
  type Answers,
  type RequestOf,
  type ShownExport,
} from '@/lib/backends/folder/protocol';
import {
  planExport,
  refusalsOf,
  withoutGenerated,
  writesOf,
  type ExportJob,
  type ExportPlan,
} from '../export-plan';
import { readReceipts } from '../receipts';
import { Refusal } from '@/lib/server/refusal';
import type { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import { NodeDisk } from './node-disk';
import { entryAt, isOwnPath } from './own-files';

type Choice = RequestOf<'plan-export'>;

const HINTS = { force: 'Agree to overwrite it first.', widening: 'Accept that first.' };

function chosenRoles(
  workspace: FolderFiles<NodeDisk>,
  { roles, lenient }: Choice,
  receipts: Receipt[],
): ExportJob['sources'] & { items: RoleDocument[] } {
  const {
    files,
    disk: { folder },
  } = workspace;
  const { skips, usersPart } = withoutGenerated(folder, receipts);
  const input = [...files]
    .filter(([path]) => !skips?.(join(folder.root, path)))
    .map(([path, text]) => [path, usersPart?.(join(folder.root, path), text) ?? text] as const);

  const analysis = new Analysis(new Map(input), {
    lenient,
    surveys: new Map([['', workspace.survey]]),
  });
  // In a fixed order, since the order of roles is the order of a shared file's parts.
  const chosen = roles && new Set(chosenSources(new Analysis(files), roles).map(({ id }) => id));
  return {
    analysis,
    documents: analysis.roles().filter(({ id }) => chosen?.has(id) ?? true),
    items: otherItems(analysis.items().filter(({ id }) => chosen?.has(id) ?? true)),
    unreadable: [],
  };
}

function planFromDisk(workspace: FolderFiles<NodeDisk>, choice: Choice): ExportPlan {
  const {
    files,
    disk: { folder },
  } = workspace;
  const unknown = choice.targets.find((target) => !TARGET_IDS.some((id) => id === target));
  if (unknown !== undefined)
    throw new Refusal(400, 'malformed-request', `There is no target ${quote(unknown)}.`);
  workspace.scan();

  // What the command line exported from outside the workspace is left alone.
  const isAccountedFor = (file: string): boolean => {
    const path = relative(folder.root, file).split(sep).join('/');
    if (files.has(path)) return choice.roles === undefined;
    return isOwnPath(folder, path) && entryAt(folder, path) === undefined;
  };
  const receipts = readReceipts(folder);
  const sources = chosenRoles(workspace, choice, receipts);
  return planExport({
    folder,
    receipts,
    sources,
    skipErrors: true,
    targets: choice.targets,
    isAccountedFor,
    locate: (file) => join(folder.root, file),
    setting: { isInPlace: () => true, items: sources.items, name: basename(folder.root) },
  });
}

function shownOf({ disk: { folder } }: FolderFiles<NodeDisk>, plan: ExportPlan): ShownExport {
  const shown = {
    writes: writesOf(folder, plan),
    clashes: plan.planned.conflicts.filter(({ forcible }) => forcible),
    widened: widenings(plan.exported.report),
    faults: plan.faults,
    notes: [...plan.skipped, ...plan.exported.notes],
  };
  return { ...shown, digest: versionOf(JSON.stringify(shown)) };
}

export function showExport(workspace: FolderFiles<NodeDisk>, choice: Choice): ShownExport {
  return shownOf(workspace, planFromDisk(workspace, choice));
}

/** Writes exactly what `showExport` showed, or nothing. */
export function writeExport(
  workspace: FolderFiles<NodeDisk>,
  input: RequestOf<'write-export'>,
): Answers['write-export'] {
  const plan = planFromDisk(workspace, input);
  const { digest, writes } = shownOf(workspace, plan);
  if (digest !== input.digest) {
    throw new Refusal(
      409,
      'plan-changed',
      'The roles or the project’s files changed after the differences were shown, so nothing was written. Look through them again.',
    );
  }
  const refusals = refusalsOf(plan, input, HINTS);
  if (refusals.length > 0)
    throw new Refusal(409, 'export-refused', `Nothing was written. ${refusals.join(' ')}`);
  workspace.disk.folder.apply(writes);
  workspace.scan();
  return { written: writes.length };
}
