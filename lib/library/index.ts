// `import { … } from 'rolesmith'`. Every export is a promise, and is described in docs/library.md.
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { count, quote } from '@/lib/core/document/wording';
import { widenings } from '@/lib/core/export/report';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import { ImportReader } from '@/lib/core/import/import-reader';
import { ImportPlanner } from '@/lib/core/import/plan-import';
import { validationReport } from '@/lib/core/language/validation-report';
import { assembleRole } from '@/lib/core/review/assemble-role';
import { compareRoles } from '@/lib/core/review/changes/compare';
import { compareItems } from '@/lib/core/review/changes/items/compare-items';
import { graphData } from '@/lib/core/review/graph/graph-text';
import { wholeGraph } from '@/lib/core/review/graph/whole-graph';
import { isWorthReading, isZip } from '@/lib/core/workspace/candidates';
import { listItems as itemsOf } from '@/lib/core/workspace/list-items';
import { allProblems } from '../core/review/all-problems';
import type * as Public from './types.js';
import { analyse, entriesOf, gather, noSuchRole, notFoundProblems } from './workspace';
// The extension is for the published declarations, which `nodenext` resolves as they are written.

export type * from './types.js';

/** What `exportRoles` can write. */
export const TARGETS: readonly Public.Target[] = Object.freeze([...TARGET_IDS]);

/** Checks roles, their parents and their dependencies. */
export function validateRoles(
  files: Public.Files,
  options: Public.ReadOptions = {},
): Public.Validation {
  const gathering = gather(files);
  const analysis = gathering.analyse(options.lenient);
  return validationReport(allProblems(gathering, analysis, ['']));
}

/** The items among the files: agents, skills, commands and the rest. With `client`, what that client loads. */
export function listItems(files: Public.Files, options: Public.ListOptions = {}): Public.Item[] {
  const analysis = analyse(files, options);
  return itemsOf(analysis, analysis.documents(), options.client);
}

/** One role as a single manifest, with everything that it inherits. */
export function resolveRole(
  files: Public.Files,
  name: string,
  options: Public.ReadOptions = {},
): Public.Resolution {
  const analysis = analyse(files, options);
  const document = analysis.named(name);
  const errors = document ? analysis.blockers(document) : notFoundProblems(analysis, name);
  if (!document || errors.length > 0)
    return { resolved: false, errors: validationReport(errors).errors };
  return { resolved: true, manifest: analysis.effective(document)?.manifest ?? null };
}

/** Turns other tools' agent files into roles. A file's path tells whose it is, as in a repository. */
export function importRoles(sources: Public.SourceFiles): Public.ImportResult {
  const reader = new ImportReader({ normalise: true });
  for (const [path, content] of entriesOf(sources)) {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    if (isZip(path) || isWorthReading(path)) reader.add({ path, bytes, named: isZip(path) });
  }
  const { entries, changes } = new ImportPlanner(reader.readings(), analyse({})).plan();
  return { files: new Map(changes.map(([path, text = '']) => [path, text])), report: entries };
}

/** The files that the targets read. A role with errors, or a widening without consent, gives none. */
export function exportRoles(
  files: Public.Files,
  options: Public.ExportOptions,
): Public.ExportResult {
  const { targets, roles: names, allowWidening = false } = options;
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (unknown !== undefined || targets.length === 0) {
    const fault = unknown === undefined ? 'No target is given' : `${quote(unknown)} is no target`;
    throw new TypeError(`${fault}. Choose among ${TARGETS.join(', ')}.`);
  }

  const analysis = analyse(files, options);
  const roles = names?.flatMap((name) => analysis.named(name)?.id ?? []);
  const exported = runTargetExport(analysis, { targets: [...targets], roles, allowWidening });
  const { report, refused, secrets, instructions } = exported;

  const missing = names?.filter((name) => !analysis.named(name)) ?? [];
  const errors = [
    ...missing.map((name) => noSuchRole(analysis, name)),
    ...refused.map(({ role, reason }) => `${role} cannot be exported. ${reason}`),
  ];
  const widened = widenings(report).length;
  if (widened > 0 && !allowWidening)
    errors.push(
      `${count(widened, 'restriction')} would be widened, as the report says. Set allowWidening to accept that.`,
    );
  if (errors.length + report.length === 0) errors.push('No role was found to export.');

  const warnings = secrets.map(({ file, line, kind }) => `${file}:${line} looks like ${kind}.`);
  return { files: errors.length > 0 ? [] : exported.files, report, errors, warnings, instructions };
}

/** What a change does to the effective roles, the widened ones first. */
export function diffRoles(
  before: Public.Files,
  after: Public.Files,
  options: Public.ReadOptions = {},
): Public.Diff {
  const [earlier, later] = [analyse(before, options), analyse(after, options)];
  const items = compareItems(earlier, later).map(
    ({ kind, name, file, status, widened, changes }) => ({
      kind,
      name,
      file,
      status: status === 'rewritten' ? 'changed' : status,
      widened,
      changes,
    }),
  );
  const roles = compareRoles(earlier, later).flatMap(
    ({ name, client, file, status, widened, changes }) =>
      status === 'rewritten'
        ? []
        : { name, status, widened, changes, ...(file && { client, file }) },
  );
  return { roles, items, errors: validationReport(later.roleErrors()).errors };
}

/** The items and the references between them. */
export function graphRoles(files: Public.Files, options: Public.GraphOptions = {}): Public.Graph {
  return graphData(wholeGraph(analyse(files, options), options));
}

/** A canonical identity, from the built-in roster and any rosters and base roles in `files`. */
export function assembleIdentity(
  files: Public.Files,
  role: string,
  options: Public.AssembleOptions = {},
): Public.Assembly {
  return assembleRole(analyse(files), { ...options, role });
}
