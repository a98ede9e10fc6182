import { createContext, use } from 'react';
import type { ServerActions } from './server-or-browser';

/** Where the designer runs: on Rolesmith's own server, or as plain files on any other. */
export interface Host {
  /** The address of its top folder, and that of the page with the user's own workspaces. */
  root: string;
  home: string;
  /** Absent without a server. There are then no short links and no registry either. */
  actions?: ServerActions;
  /** The address that the server's owner wants links to start with. */
  shareUrl?: string;
}

export const HostContext = createContext<Host>({ root: '/', home: '/' });

export function useHost(): Host {
  return use(HostContext);
}

export function useHasServer(): boolean {
  return useHost().actions !== undefined;
}
