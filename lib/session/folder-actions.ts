import type { RequestOf, ShownExport } from '@/lib/backends/folder/protocol';
import type { Verification } from '@/lib/core/try/verification';
import { earlierState, startComparison } from './comparison';
import type { Folder } from './folder-page';

export type ExportChoice = RequestOf<'plan-export'>;

export async function compareWithHead({ client, session }: Folder): Promise<void> {
  const { commit, files, unread } = await client('head', {});
  await startComparison(session, {
    ...earlierState(`git’s HEAD (${commit.slice(0, 7)})`, new Map(files)),
    unread: unread.map(({ path, reason }) => `${path}: ${reason}`),
  });
}

/** The server exports what is on disk, which must therefore be what is on the screen. */
export async function planExport(
  { client, flush }: Folder,
  choice: ExportChoice,
): Promise<ShownExport> {
  const failure = await flush();
  if (failure !== undefined) throw new Error(`The roles are not saved yet. ${failure}`);
  return client('plan-export', choice);
}

/** The server runs what is on disk, so that is saved first. */
export async function runInClient(
  { client, flush }: Folder,
  request: RequestOf<'run'>,
  signal: AbortSignal,
): Promise<Verification> {
  const failure = await flush();
  if (failure !== undefined) throw new Error(`The files are not saved yet. ${failure}`);
  return client('run', request, { signal });
}
