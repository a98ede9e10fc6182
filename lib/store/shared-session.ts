import { createStore, type StoreApi } from 'zustand/vanilla';
import { errorMessage } from '@/lib/core/document/wording';
import { decodeLink } from '@/lib/share/link';
import { explainStorageError, openDatabase } from '@/lib/storage/database';
import { earlierState, startComparison } from './comparison';
import type { Session } from './session';
import { shelve } from './shelf';
import { startSession, type RunningSession } from './start-session';

export interface LinkState {
  fragment?: string;
  running?: RunningSession;
  failure?: string;
}

export function createLinkStore(): StoreApi<LinkState> {
  return createStore<LinkState>(() => ({}));
}

/** Opens a link read-only. Nothing here touches the reader's stored work. */
export function openLink(store: StoreApi<LinkState>, fragment: string): void {
  store.getState().running?.stop();
  try {
    const { name, files, open, earlier, lenient } = decodeLink(fragment);
    const running = startSession({
      name,
      files: new Map(files),
      openId: open,
      lenient,
      readOnly: true,
    });
    store.setState({ fragment, running }, true);
    if (earlier)
      void startComparison(
        running.session,
        earlierState('the earlier roles in this link', new Map(earlier)),
      );
  } catch (error) {
    store.setState({ fragment, failure: errorMessage(error) }, true);
  }
}

/** Stores what a link holds as a new workspace. */
export async function saveCopy({ state }: Session): Promise<void> {
  try {
    await shelve(await openDatabase(), { ...state, name: state.name.slice(0, 120) });
  } catch (error) {
    throw new Error(`The copy was not saved. ${explainStorageError(error)}`, { cause: error });
  }
}
