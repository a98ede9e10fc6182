import { createStore, type StoreApi } from 'zustand/vanilla';
import { errorMessage } from '@/lib/core/document/wording';
import type { SharedRoles } from '@/lib/share/link';
import { readLink } from '@/lib/share/short-link';
import { explainStorageError, openDatabase } from '@/lib/storage/database';
import { earlierState, startComparison } from './comparison';
import type { Session } from './session';
import { storeWorkspace } from './browser-workspaces';
import { startSession, type RunningSession } from './start-session';

export interface LinkState {
  address?: string;
  running?: RunningSession;
  failure?: string;
}

export function createLinkStore(): StoreApi<LinkState> {
  return createStore<LinkState>(() => ({}));
}

export function closeLink(store: StoreApi<LinkState>): void {
  store.getState().running?.stop();
  store.setState({}, true);
}

function show({ name, files, open, earlier, lenient }: SharedRoles): RunningSession {
  const running = startSession({
    name,
    files: new Map(files),
    openId: open,
    lenient,
    readOnly: true,
  });
  if (earlier)
    void startComparison(
      running.session,
      earlierState('the earlier roles in this link', new Map(earlier)),
    );
  return running;
}

/** Opens a link read-only. Nothing here touches the reader's stored work. */
export async function openLink(store: StoreApi<LinkState>, address: string): Promise<void> {
  closeLink(store);
  const waiting = { address };
  store.setState(waiting, true);
  const isWanted = (): boolean => store.getState() === waiting;
  try {
    const shared = await readLink(location.origin, address);
    if (isWanted()) store.setState({ running: show(shared) });
  } catch (error) {
    if (isWanted()) store.setState({ failure: errorMessage(error) });
  }
}

/** Stores what a link holds as a new workspace. */
export async function saveCopy({ state }: Session): Promise<void> {
  try {
    await storeWorkspace(await openDatabase(), { ...state, name: state.name.slice(0, 120) });
  } catch (error) {
    throw new Error(`The copy was not saved. ${explainStorageError(error)}`, { cause: error });
  }
}
