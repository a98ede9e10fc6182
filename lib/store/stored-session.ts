import { deepEqual } from 'fast-equals';
import { Autosaver } from '@/lib/storage/autosaver';
import { explainStorageError, type Database, type WorkspaceRecord } from '@/lib/storage/database';
import { replayJournals } from '@/lib/storage/journal';
import { recallPlace, rememberPlace } from '@/lib/storage/settings';
import { Snapshots } from '@/lib/storage/snapshots';
import { readFiles, updateWorkspace } from '@/lib/storage/workspaces';
import type { Session } from './session';
import { startSession } from './start-session';

export interface StoredSession {
  session: Session;
  retrySave: () => void;
  close: () => Promise<void>;
}

export function rememberOpenRole(workspace: string, openId: string): void {
  rememberPlace(`open.${workspace}`, openId);
}

/** Runs `secure` as the page closes, and asks the user to stay if it returns false. */
export function guardUnload(secure: () => boolean): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const onBeforeUnload = (event: Event): void => {
    if (!secure()) event.preventDefault();
  };
  addEventListener('beforeunload', onBeforeUnload, { signal });
  // Phones close pages without `beforeunload`.
  addEventListener('pagehide', secure, { signal });
  return () => listening.abort();
}

/** Opens a stored workspace, and stores every change to it. */
export async function openStoredSession(
  database: Database,
  workspace: WorkspaceRecord,
  onConflict: (copies: string[]) => void,
): Promise<StoredSession> {
  const unstored = await replayJournals(database);
  const records = await readFiles(database, workspace.id);
  const { session, stop } = startSession({
    workspaceId: workspace.id,
    name: workspace.name,
    files: new Map(records.map(({ path, text }) => [path, text])),
    openId: recallPlace(`open.${workspace.id}`),
    targets: workspace.targets,
    lenient: workspace.lenient,
    positions: workspace.positions,
    snapshots: new Snapshots(database, workspace.id),
    onChange: (changes) => autosaver.save(changes),
  });
  const autosaver = new Autosaver(database, workspace, records, {
    onState: (save) => {
      if (!deepEqual(save, session.state.save)) session.store.setState({ save });
    },
    onStoredChanges: (changes) => session.receive(changes),
    onConflict,
  });
  for (const { writes } of unstored.filter((batch) => batch.workspace.id === workspace.id)) {
    session.change({
      label: 'recover unsaved work',
      files: writes.map(({ path, text }) => [path, text]),
    });
  }

  const remember = (settings: Partial<WorkspaceRecord>): void => {
    updateWorkspace(database, workspace.id, settings).catch((error: unknown) =>
      session.store.setState({ save: { status: 'failed', reason: explainStorageError(error) } }),
    );
  };
  session.store.subscribe(({ openId, targets, lenient, positions }, previous) => {
    if (targets !== previous.targets) remember({ targets });
    if (lenient !== previous.lenient) remember({ lenient });
    if (positions !== previous.positions) remember({ positions });
    if (openId !== undefined && openId !== previous.openId) rememberOpenRole(workspace.id, openId);
  });
  const unguard = guardUnload(() => autosaver.secure());
  const close = async (): Promise<void> => {
    await autosaver.close();
    unguard();
    stop();
  };
  return { session, retrySave: () => void autosaver.flush(), close };
}
