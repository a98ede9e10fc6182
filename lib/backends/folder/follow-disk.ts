import type { FolderClient } from './folder-client';
import type { FolderSync } from './folder-sync';

/** Changes in quick succession are fetched together. */
const PAUSE_MS = 200;
const PAUSE_AFTER_FAILURE_MS = 3000;

async function follow(client: FolderClient, sync: FolderSync, signal: AbortSignal): Promise<void> {
  const isOver = (): boolean => signal.aborted;
  while (!isOver()) {
    const news = await client('wait', { since: sync.revision }, { signal }).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (isOver()) return;
    // Without an answer, this is how the user learns that the server has stopped.
    if (!news || news.revision > sync.revision) await sync.flush();
    if (!news || sync.failure !== undefined)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_AFTER_FAILURE_MS));
  }
}

/**
 * Fetches the disk's changes as they happen. A hidden tab catches up when it is shown: a browser
 * has six connections to a server, and waiting tabs would leave none for saving.
 */
export function followDisk(client: FolderClient, sync: FolderSync): () => void {
  let following = new AbortController();
  const restart = (): void => {
    following.abort();
    following = new AbortController();
    if (!document.hidden) void follow(client, sync, following.signal);
  };
  restart();
  document.addEventListener('visibilitychange', restart);
  return () => {
    document.removeEventListener('visibilitychange', restart);
    following.abort();
  };
}
