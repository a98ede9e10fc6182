import { UniqueNames } from '@/lib/core/document/file-path';
import { count, errorMessage, quote } from '@/lib/core/document/wording';
import type { Bundle, Release } from '@/lib/api-client/registry/answers';
import { claimFile, isRegistryName, LATEST, releaseText } from '@/lib/api-client/registry/releases';
import { CommandError, EXIT, type ExitCode } from './exit';
import { folderText, printJson, printLines } from './output';
import { ProjectFolder } from './project-folder';
import { withRegistry, type RegistryOptions } from './with-registry';

export interface PullOptions extends RegistryOptions {
  out: string;
  force?: boolean;
}

interface PulledFile extends Release {
  path: string;
  status: 'new' | 'unchanged' | 'replaced' | 'differs';
  before?: string;
  after: string;
}

/** An MPLP name may hold an `@` of its own. */
function parseRelease(text: string): Release {
  const [, name = text, version = LATEST] = /^(.+)@(v?\d[^@]*|latest)$/.exec(text) ?? [];
  if (isRegistryName(name)) return { name, version };
  throw new CommandError(`${quote(name)} is no name of a role.`, EXIT.wrongCall);
}

function onDisk<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new CommandError(`Nothing was written. ${place}: ${errorMessage(error)}`, EXIT.fault);
  }
}

function planFiles({ roles }: Bundle, folder: ProjectFolder, force: boolean): PulledFile[] {
  const paths = new UniqueNames();
  return roles.map((role) => {
    const { name, version, text: after } = role;
    const path = claimFile(paths, role);
    const before = onDisk(path, () => folder.read(path));
    let status: PulledFile['status'] = force ? 'replaced' : 'differs';
    if (before === undefined) status = 'new';
    if (before === after) status = 'unchanged';
    return { name, version, path, status, before, after };
  });
}

export function pull(wanted: string, options: PullOptions): Promise<ExitCode> {
  const { out, format, force = false } = options;
  const release = parseRelease(wanted);
  return withRegistry(options, async (registry) => {
    const bundle = await registry.bundle(release);
    const folder = onDisk(out, () => new ProjectFolder(out));
    const planned = planFiles(bundle, folder, force);
    const differing = planned.filter(({ status }) => status === 'differs').length;
    const pulled = differing === 0;
    const writes = planned.filter(({ status }) => status !== 'unchanged');
    if (pulled) folder.apply(writes);

    const files = planned.map(({ path, name, version, status }) => ({
      path,
      name,
      version,
      status,
    }));
    const lines = files.map(
      (file) => `${file.status.padEnd(9)} ${file.path}  ${releaseText(file)}`,
    );
    const { name, version, notes } = bundle;
    const conclusion = pulled
      ? `Pulled ${releaseText(bundle)} into ${folderText(out)}.`
      : `Nothing was written: ${count(differing, 'file')} in ${out} would be overwritten. Use --force, or another folder.`;
    if (format === 'json') printJson({ pulled, name, version, files, notes });
    else printLines([...lines, ...notes.map((note) => `note: ${note}`), conclusion]);
    return pulled ? EXIT.done : EXIT.fault;
  });
}
