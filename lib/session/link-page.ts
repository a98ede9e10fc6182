import { createStore, type StoreApi } from 'zustand/vanilla';
import { memoryBackend } from '@/lib/backends/memory-backend';
import { errorMessage } from '@/lib/core/document/wording';
import { decodeLink, type SharedRoles } from '@/lib/links/link';
import { readLink } from '@/lib/links/short-link';
import { explainStorageError, openDatabase } from '@/lib/backends/browser/database';
import { earlierState, startComparison } from './comparison';
import type { Session } from './session';
import { storeWorkspace } from './browser-workspaces';
import { startSession, type RunningSession } from './start-session';
import { holdsSetUp, showView } from './view';

export interface LinkState {
  address?: string;
  running?: RunningSession;
  failure?: string;
}

export function createLinkStore(): StoreApi<LinkState> {
  return createStore<LinkState>(() => ({}));
}

export function closeLink(store: StoreApi<LinkState>): void {
  void store.getState().running?.close();
  store.setState({}, true);
}

function show({ name, files, open, earlier, lenient }: SharedRoles): RunningSession {
  const running = startSession(
    memoryBackend({ name, files: new Map(files), openId: open, lenient, readOnly: true }),
  );
  // Without one item to show first, it is a whole set-up.
  if (open === undefined && holdsSetUp(running.session.state.files)) showView('overview');
  if (earlier)
    void startComparison(
      running.session,
      earlierState('the earlier roles in this link', new Map(earlier)),
    );
  return running;
}

/** Opens something read-only. Nothing here touches the reader's stored work. */
async function open(
  store: StoreApi<LinkState>,
  address: string,
  read: () => Promise<SharedRoles>,
): Promise<void> {
  closeLink(store);
  const waiting = { address };
  store.setState(waiting, true);
  const isWanted = (): boolean => store.getState() === waiting;
  try {
    const shared = await read();
    if (isWanted()) store.setState({ running: show(shared) });
  } catch (error) {
    if (isWanted()) store.setState({ failure: errorMessage(error) });
  }
}

export function openLink(store: StoreApi<LinkState>, address: string): Promise<void> {
  return open(store, address, () => readLink(location.origin, address));
}

/** The set-up that `rolesmith site` was given. */
export function openCatalogue(store: StoreApi<LinkState>, address: string): Promise<void> {
  return open(store, address, async () => {
    const response = await fetch(address, { cache: 'no-cache' });
    if (!response.ok)
      throw new Error(`The server answered ${address} with status ${response.status}.`);
    return decodeLink(await response.text());
  });
}

/** Stores what a link holds as a new workspace. */
export async function saveCopy({ state }: Session): Promise<void> {
  try {
    await storeWorkspace(await openDatabase(), {
      ...state,
      name: state.name.slice(0, 120),
      original: [...state.files],
    });
  } catch (error) {
    throw new Error(`The copy was not saved. ${explainStorageError(error)}`, { cause: error });
  }
}
