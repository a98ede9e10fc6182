import type { FileMap } from '@/lib/core/document/parse';
import { count } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import type { Widening } from '@/lib/core/review/changes/try-edit';
import { readExtra, storeExtra } from '@/lib/backends/browser/extras';
import type { Snapshot } from '@/lib/backends/browser/snapshots';
import { withChanges, type Step } from './history';
import type { ImportJob } from './import-job';
import type { Session } from './session';
import type { Compared } from './state';
import { showView } from './view';

/** Starts a comparison, or alters the one under way. */
export async function setCompared(session: Session, compared: Compared): Promise<void> {
  await session.ask((engine) => engine.compareWith(compared));
  session.store.setState({ compared });
}

type StoredComparison = Omit<Compared, 'files'> & { files: [path: string, text: string][] };

/** Takes up the comparison that a workspace was left with, and stores each change to it. */
export async function keepComparison(session: Session, workspace: string): Promise<void> {
  session.store.subscribe(({ compared }, previous) => {
    // It holds nothing that the user wrote. If storage fails, it ends with the page.
    if (compared !== previous.compared)
      storeExtra(
        'comparisons',
        workspace,
        compared && { ...compared, files: [...compared.files] },
      ).catch(() => undefined);
  });
  const stored = (await readExtra('comparisons', workspace).catch(() => undefined)) as
    StoredComparison | undefined;
  if (stored && !session.state.compared)
    await setCompared(session, { ...stored, files: new Map(stored.files) });
}

/** Takes back the latest verdict that changed the compared files. */
export async function undoVerdict(session: Session): Promise<void> {
  const { compared } = session.state;
  const { verdicts = [] } = compared ?? {};
  const latest = verdicts.at(-1);
  if (!compared || !latest) return;
  const files = withChanges(compared.files, latest.undo);
  await setCompared(session, { ...compared, files, verdicts: verdicts.slice(0, -1) });
}

export async function startComparison(session: Session, compared: Compared): Promise<void> {
  await setCompared(session, compared);
  showView('changes');
}

export async function endComparison(session: Session): Promise<void> {
  session.store.setState({ compared: undefined });
  await session.ask((engine) =>
    engine.compareWith({ files: new Map(), side: 'before', partial: false }),
  );
}

export function earlierState(label: string, files: FileMap): Compared {
  return { label, files, side: 'before', partial: false, unread: [] };
}

export async function compareWithSnapshot(session: Session, snapshot: Snapshot): Promise<void> {
  const files = await session.snapshots?.read(snapshot);
  if (files)
    await startComparison(session, earlierState(`the snapshot “${snapshot.label}”`, files));
}

/** Takes the files that an import has read as a proposal, instead of adding them. */
export async function compareWithFiles(session: Session, job: ImportJob): Promise<void> {
  const { name, files, unreadable } = await job.asTheyAre();
  const unread = unreadable.map(({ path, reason }) => `${path}: ${reason}`);
  const [first] = files;
  if (!first) throw new Error(unread[0] ?? 'No agent, rule or role file was found among these.');

  const label = name ?? (files.length === 1 ? first[0] : count(files.length, 'file'));
  await startComparison(session, {
    label,
    files: new Map(files),
    side: 'after',
    partial: true,
    unread,
  });
}

/** There is a step only if the workspace changed, rather than the files that it is compared with. */
export async function settleChanges(
  session: Session,
  roles: readonly Pick<RoleDifference, 'key' | 'name'>[],
  verdict: 'accept' | 'reject',
  label: string,
): Promise<{ step?: Step; widenings: Widening[] }> {
  const { files, compared } = session.state;
  const { target, changes, widenings } = await session.ask((engine) =>
    engine.settle(
      roles.map(({ key }) => key),
      verdict,
    ),
  );
  // A second click, before the first has taken effect.
  if (!compared || session.state.compared !== compared) return { widenings: [] };
  if (session.state.files !== files) throw new Error('The text changed meanwhile. Try again.');
  if (target === 'other') {
    const undo = changes.map(([path]): FileChange => [path, compared.files.get(path)]);
    const verdicts = [...(compared.verdicts ?? []), { label, undo }];
    await setCompared(session, {
      ...compared,
      files: withChanges(compared.files, changes),
      verdicts,
    });
    return { widenings };
  }

  return { step: session.change({ label, files: changes, bulk: true }), widenings };
}
