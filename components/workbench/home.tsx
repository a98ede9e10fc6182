'use client';

import { MonacoPreload } from '@/components/editor/monaco-address';

import { useSyncExternalStore, type ReactNode } from 'react';
import { FOLDER_KEY } from '@/lib/backends/folder/picked/pick-folder';
import type { Host } from '@/lib/session/host';
import { onDemand } from '../ui/on-demand';
import { Designer } from './designer';

const FolderDesigner = onDemand(async () => (await import('./folder-designer')).FolderDesigner);

/** The user's own workspaces, or the folder that the address names. */
export function Home({ host }: { host: Host }): ReactNode {
  const search = useSyncExternalStore(
    () => () => undefined,
    () => location.search,
    () => undefined,
  );
  if (search === undefined) return <MonacoPreload />;
  return new URLSearchParams(search).has(FOLDER_KEY) ? (
    <FolderDesigner host={host} />
  ) : (
    <Designer host={host} />
  );
}
