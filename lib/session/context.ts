import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Session } from './session';
import type { WorkspaceState } from './state';

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('A view was rendered outside a workspace.');
  return session;
}

export function useWorkspace<Slice>(select: (state: WorkspaceState) => Slice): Slice {
  return useStore(useSession().store, select);
}
