import { createContext, use } from 'react';
import type { Folder } from './folder-page';

export const FolderContext = createContext<Folder | undefined>(undefined);

/** Undefined where the workspace is kept in the browser, or comes from a link. */
export function useFolder(): Folder | undefined {
  return use(FolderContext);
}
