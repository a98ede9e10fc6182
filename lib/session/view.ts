import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { claimOf } from '@/lib/core/clients/formats';
import type { FileMap } from '@/lib/core/document/parse';
import { NO_NEIGHBOURS } from '@/lib/core/formats/format';
import { isManifestPath } from '@/lib/core/kinds/kinds';
import { tabSettings } from '@/lib/backends/web-storage';

export const VIEWS = [
  ['overview', 'Overview'],
  ['edit', 'Edit'],
  ['map', 'Map'],
  ['permissions', 'Permissions'],
  ['changes', 'Changes'],
  ['try', 'Try'],
] as const;

export type View = (typeof VIEWS)[number][0];

interface ViewState {
  workspaceId?: string;
  view: View;
  /** The item that is selected in the Map. Unlike the open item, it can be none. */
  mapItem?: string;
}

/** Which view of the open workspace is shown. A reload keeps it, and a new tab starts afresh. */
export const useView = create<ViewState>()(
  persist((): ViewState => ({ view: 'edit' }), {
    name: 'rolesmith.view',
    storage: createJSONStorage(() => tabSettings),
  }),
);

export function showView(view: View): void {
  if (useView.getState().view !== view) useView.setState({ view });
}

export function showOnMap(mapItem: string | undefined): void {
  useView.setState({ view: 'map', mapItem });
}

/** Manifests alone have no clients to give an overview of. */
export function holdsSetUp(files: FileMap): boolean {
  return [...files.keys()].some((path) => !isManifestPath(path) || claimOf(path, NO_NEIGHBOURS));
}

/** A repository opens in Overview. A link opens on what was shared. */
export function startView(workspaceId: string | undefined, files: FileMap): void {
  const isRepository = workspaceId !== undefined && holdsSetUp(files);
  if (workspaceId !== undefined && useView.getState().workspaceId === workspaceId) return;
  useView.setState({ workspaceId, mapItem: undefined, view: isRepository ? 'overview' : 'edit' });
}
