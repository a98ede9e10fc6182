// Tells every tab, this one too, that a workspace was renamed, deleted or brought back.

const CHANNEL = 'rolesmith.workspaces';

export function announceWorkspaces(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Returns the way to stop. */
export function followWorkspaces(onNews: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = onNews;
  return () => channel.close();
}
