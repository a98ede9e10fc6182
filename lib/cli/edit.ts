import { splitList } from '@/lib/core/document/split-list';
import { count, quote } from '@/lib/core/document/wording';
import { updateGenerated } from '@/lib/core/export/generated-updates';
import type { FileChange } from '@/lib/core/language/analysis';
import { parseDocumentId } from '@/lib/core/language/document-id';
import { ownNameOf, roleNameOf, type RoleDocument } from '@/lib/core/language/role-document';
import { roleUseOf } from '@/lib/core/language/role-use';
import { withTrial } from '@/lib/core/language/trial';
import type { FieldSetting } from '@/lib/core/refactor/set-field';
import { planManyEdit, type ManyEdit, type ManyPlan } from '@/lib/core/review/edit-many';
import { matchesGlob } from '@/lib/core/tools/glob-match';
import { toolNameFault } from '@/lib/core/tools/tool-fault';
import { CommandError, EXIT, type ExitCode } from './exit';
import { diffOf } from './export-output';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';
import { printLines } from './output';
import { saveFiles } from './save-files';

export interface EditOptions {
  role: string[];
  allow: string[];
  deny: string[];
  set: string[];
  replace?: string;
  with?: string;
  dryRun?: boolean;
}

function wrongCall(message: string): never {
  throw new CommandError(message, EXIT.wrongCall);
}

function assignmentOf(text: string): FieldSetting {
  const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  return key === undefined
    ? wrongCall(`--set takes KEY=VALUE, and not ${quote(text)}.`)
    : { key: key.trim(), value };
}

function editOf(options: EditOptions): ManyEdit {
  const [allow, deny] = [splitList(options.allow), splitList(options.deny)];
  const { replace: old, with: replacement } = options;
  for (const fault of [...allow, ...deny].map(toolNameFault)) if (fault) wrongCall(fault);
  if ((old === undefined) !== (replacement === undefined))
    wrongCall('--replace and --with go together.');
  if (old === '') wrongCall('--replace needs some text.');
  if (allow.length + deny.length + options.set.length === 0 && old === undefined)
    wrongCall('Say what to change, with --allow, --deny, --set or --replace.');

  const replace = old === undefined ? undefined : { old, replacement: replacement ?? '' };
  return { allow, deny, set: options.set.map(assignmentOf), replace };
}

/** A name is no path, so `*` crosses the slashes and colons in it too. */
function matching({ documents }: LoadedWorkspace, globs: readonly string[]): RoleDocument[] {
  const flat = (text: string): string => text.replaceAll('/', ':');
  const isMeant = (document: RoleDocument): boolean =>
    [document.name, ownNameOf(document), roleNameOf(document)].some((name) =>
      globs.some((glob) => glob === name || matchesGlob(flat(glob), flat(name))),
    );
  return documents.filter(
    (document) =>
      document.kind?.isRole !== false &&
      roleUseOf(document.role) !== 'guidance' &&
      isMeant(document),
  );
}

function effectLines({ effects, notes }: ManyPlan): string[] {
  return effects.flatMap(({ name, changes }) => [
    `${name}${changes.some(({ widened }) => widened) ? ': gains access' : ''}`,
    ...changes.map(({ widened, detail }) => `  ${widened ? '!' : '-'} ${detail}`),
    ...notes.filter((other) => other.name === name).map(({ note }) => `  - ${note}`),
  ]);
}

/** The files that are generated from the edited manifests follow, as far as they can without a yes. */
function withGeneratedFiles({ analysis }: LoadedWorkspace, changes: FileChange[]): FileChange[] {
  const {
    changes: more,
    stale,
    unenforced,
  } = withTrial(analysis, changes, () => updateGenerated(analysis));
  const warnings = stale.map(
    ({ file, widenings }) =>
      `warning: ${file} is now out of date. ${widenings.join(' ')} Bring it up to date with \`rolesmith export\`.`,
  );
  const beyond = unenforced.map(
    ({ file, widenings }) =>
      `warning: ${file} allows more than its manifest. ${widenings.join(' ')}`,
  );
  printLines([...warnings, ...beyond], process.stderr);
  return [...changes, ...more];
}

export function edit(paths: string[], options: EditOptions): ExitCode {
  const request = editOf(options);
  const loaded = loadWorkspace(paths);
  const { analysis, unreadable } = loaded;
  const chosen = matching(loaded, options.role);
  const plan = planManyEdit(
    analysis,
    chosen.map(({ id }) => id),
    request,
  );

  const errors = [
    ...unreadable.map(({ file, message }) => `${file}: ${message}`),
    ...(chosen.length === 0
      ? [`No agent matches ${options.role.map(quote).join(' or ')}. \`rolesmith list\` names them.`]
      : []),
    ...plan.refused.map(
      ({ id, name, reason }) =>
        `${parseDocumentId(id).file}: ${quote(name)} cannot be edited so. ${reason}`,
    ),
  ];
  if (errors.length > 0) {
    printLines(
      [...errors.map((error) => `error: ${error}`), 'Nothing was written.'],
      process.stderr,
    );
    return EXIT.fault;
  }

  const changes = withGeneratedFiles(loaded, plan.changes);
  const diffs = changes.flatMap(([path, after]) =>
    diffOf({ path, before: analysis.text(path), after, shared: false }).split(/\r?\n/),
  );
  if (!options.dryRun) saveFiles(changes);

  const outcome = `${count(changes.length, 'file')} ${options.dryRun ? 'would change. Nothing was written' : 'changed'}.`;
  printLines([
    ...(options.dryRun ? diffs : []),
    ...effectLines(plan),
    `${count(chosen.length, 'agent')} matched. ${outcome}`,
  ]);
  return EXIT.done;
}
