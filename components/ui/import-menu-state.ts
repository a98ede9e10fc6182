import { create } from 'zustand';

/** Whether the top bar's Import menu is open, so that a command can open it too. */
export const useImportMenuOpen = create<boolean>(() => false);

export function setImportMenuOpen(open: boolean): void {
  useImportMenuOpen.setState(open, true);
}
