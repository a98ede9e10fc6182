import type { FileChange } from '@/lib/core/language/analysis';
import type { Backend, Connection } from '../backend';
import { guardUnload } from '../guard-unload';
import { recallPlace, rememberOpenRole } from '../web-storage';
import { Autosaver } from './autosaver';
import { explainStorageError, type Database, type WorkspaceRecord } from './database';
import { replayJournals } from './journal';
import { Snapshots } from './snapshots';
import { readFiles, updateWorkspace } from './workspaces';

/** A workspace in this browser's storage, which other tabs may edit too. */
export async function browserBackend(
  database: Database,
  workspace: WorkspaceRecord,
  onConflict: (copies: string[]) => void,
): Promise<Backend> {
  const { id, name, targets, lenient, positions } = workspace;
  const unstored = await replayJournals(database);
  const records = await readFiles(database, id);
  const files = new Map(records.map(({ path, text }) => [path, text]));

  const connect: Backend['connect'] = (listener): Connection => {
    const autosaver = new Autosaver(database, workspace, records, {
      onState: (state) => listener.onSaveState(state),
      onStoredChanges: (changes) => listener.onChanges(changes),
      onConflict,
    });
    const unguard = guardUnload(() => autosaver.secure());
    return {
      save: (changes) => autosaver.save(changes),
      remember({ openId, ...settings }, previous) {
        if (openId !== undefined && openId !== previous.openId) rememberOpenRole(id, openId);
        // Only what changed, since another tab may have changed the rest.
        const changed = Object.entries(settings).filter(
          ([key, value]) => value !== previous[key as keyof typeof settings],
        );
        if (changed.length === 0) return;
        updateWorkspace(database, id, Object.fromEntries(changed)).catch((error: unknown) =>
          listener.onSaveState({ status: 'failed', reason: explainStorageError(error) }),
        );
      },
      retry: () => void autosaver.flush(),
      async close() {
        await autosaver.close();
        unguard();
      },
    };
  };
  const recovered = unstored
    .filter((batch) => batch.workspace.id === id)
    .map(({ writes }) => writes.map(({ path, text }): FileChange => [path, text]));
  return {
    loaded: {
      id,
      name,
      files,
      recovered,
      targets,
      lenient,
      positions,
      openId: recallPlace(`open.${id}`),
    },
    snapshots: new Snapshots(database, id),
    connect,
  };
}
