import { errorMessage } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { RECEIPTS_FILE } from '@/lib/core/receipts/receipts';
import type { Step } from './history';
import type { Session } from './session';
import type { WorkspaceState } from './state';

const REST_MS = 400;

type Cause = 'edit' | 'undo' | 'outside';

function causeOf({ files, history }: WorkspaceState, previous: WorkspaceState): Cause {
  if (history.future.length > previous.history.future.length) return 'undo';
  const paths = [...(history.past.at(-1)?.after.keys() ?? [])];
  return paths.some((path) => files.get(path) !== previous.files.get(path)) ? 'edit' : 'outside';
}

/** New receipts come from an export or a checkout, which brings its own generated files. */
function bringsReceipts({ files }: WorkspaceState, previous: WorkspaceState): boolean {
  return files.get(RECEIPTS_FILE) !== previous.files.get(RECEIPTS_FILE);
}

/**
 * Brings generated files up to date after each edit, and keeps in the state what waits for a yes.
 * Opening a workspace writes nothing. Returns the function that stops it.
 */
export function followManifests(session: Session, afterOutsideEdits: boolean): () => void {
  let timer: ReturnType<typeof setTimeout>;

  const check = async (cause?: Cause): Promise<void> => {
    const { files } = session.state;
    const updates = files.has(RECEIPTS_FILE)
      ? await session.ask((engine) => engine.updateGenerated({}))
      : undefined;
    if (session.state.files !== files) return;

    const { stale = [], unenforced = [], changes = [] } = updates ?? {};
    if (changes.length > 0 && cause === 'edit') return session.amend(changes);
    if (changes.length > 0 && cause === 'outside' && afterOutsideEdits)
      return void session.change({
        label: 'update of generated files',
        files: changes,
        bulk: false,
      });
    const outdated = stale.length + unenforced.length + changes.length > 0 ? updates : undefined;
    if (outdated !== session.state.outdated) session.store.setState({ outdated });
  };
  const checkSoon = (cause?: Cause): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      check(cause).catch((error: unknown) =>
        session.store.setState({ analysisFailure: errorMessage(error) }),
      );
    }, REST_MS);
  };

  checkSoon();
  const unsubscribe = session.store.subscribe((state, previous) => {
    if (state.files === previous.files) return;
    const cause = causeOf(state, previous);
    checkSoon(cause === 'outside' && bringsReceipts(state, previous) ? undefined : cause);
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

/** `agreed` are the ids of the generated files that may gain access, or lose an outside edit. */
export async function regenerateFiles(
  session: Session,
  agreed: readonly string[],
): Promise<Step | undefined> {
  const { changes } = await session.plan((engine) => engine.updateGenerated({ agreed }));
  if (changes.length === 0)
    throw new Error('Nothing can be generated while its manifest has errors.');
  session.store.setState({ outdated: undefined });
  return session.change({ label: 'update of generated files', files: changes });
}

export async function convertToOssa(
  session: Session,
  { id, name }: RoleSummary,
): Promise<Step | undefined> {
  const { changes, ids } = await session.plan((engine) => engine.convertToManifest(id));
  return session.change({ label: `convert ${name}`, files: changes, open: ids.get(id) });
}
