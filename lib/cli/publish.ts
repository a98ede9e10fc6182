import { count } from '@/lib/core/document/wording';
import { summarise } from '@/lib/core/language/summary';
import { withStatus, type Outcome, type PublishReport } from '@/lib/api-client/registry/answers';
import { pageOf } from '@/lib/api-client/registry/releases';
import { uploadOf, type Upload } from '@/lib/api-client/registry/upload';
import { CommandError, EXIT, type ExitCode } from './exit';
import { errorLine } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { withRegistry, type RegistryOptions } from './with-registry';

export interface PublishOptions extends RegistryOptions {
  dryRun?: boolean;
}

function readUpload(paths: readonly string[]): Upload {
  const { analysis, unreadable, documents } = loadWorkspace(paths, { manifestsOnly: true });
  const [failure] = unreadable;
  if (failure) throw new CommandError(`${failure.file}: ${failure.message}`, EXIT.fault);

  const given = new Set(documents.map(({ file }) => file));
  const roles = analysis.roles().map((document) => summarise(analysis, document));
  const chosen = roles.filter(({ file }) => given.has(file));
  if (chosen.length === 0) {
    const message = 'No role was found here. Other tools’ files need `rolesmith import` first.';
    throw new CommandError(message, EXIT.fault);
  }
  return uploadOf(roles, chosen, (path) => analysis.text(path));
}

function outcomeLines(outcome: Outcome, server: string, published: boolean): string[] {
  const { name, version, file, status, previous, widenings, faults, notes } = outcome;
  const hasPage = published && status === 'new' && version !== undefined;
  const title = version === undefined ? name : `${name}@${version}`;
  return [
    `${status.padEnd(9)} ${title}${hasPage ? `  ${server}${pageOf({ name, version })}` : ''}`,
    ...faults.map((fault) => `  ${errorLine({ file, ...fault })}`),
    ...(widenings.length > 0 ? [`  It widens what ${previous} may do:`] : []),
    ...widenings.map(({ detail }) => `  ! ${detail}`),
    ...notes.map((note) => `  ${note}`),
  ];
}

function conclusion({ published, roles }: PublishReport): string {
  const refused = withStatus(roles, 'refused').length;
  if (refused > 0) return `Nothing was published: ${count(refused, 'role')} refused.`;
  const added = withStatus(roles, 'new');
  if (added.length === 0) return 'The registry has all of these already.';
  const widened = added.filter(({ widenings }) => widenings.length > 0).length;
  const verb = published ? 'Published' : 'Would publish';
  return `${verb} ${count(added.length, 'role')}${widened > 0 ? `, ${widened} widened` : ''}.`;
}

export function publish(paths: string[], options: PublishOptions): Promise<ExitCode> {
  const { server, format, dryRun = false } = options;
  return withRegistry(options, async (registry) => {
    const report = await registry.publish(readUpload(paths), dryRun);
    const lines = report.roles.flatMap((role) => outcomeLines(role, server, report.published));
    if (format === 'json') printJson(report);
    else printLines([...lines, conclusion(report)]);
    const warnings = report.secrets.map(
      ({ file, line, kind }) => `warning: ${file}:${line} looks like ${kind}.`,
    );
    printLines(warnings, process.stderr);
    return withStatus(report.roles, 'refused').length > 0 ? EXIT.fault : EXIT.done;
  });
}
