import { create } from 'zustand';

export type DialogId =
  | 'new-role'
  | 'export'
  | 'share'
  | 'publish'
  | 'extract'
  | 'edit-many'
  | 'left-out'
  | 'take-back'
  | 'rename'
  | 'references'
  | 'history'
  | 'compare'
  | 'connect'
  | 'convert'
  | 'new-child'
  | 'share-comparison'
  | 'palette'
  | 'shortcuts';

interface OpenDialog {
  open?: DialogId;
  /** The role that it is about, if not the open one. */
  roleId?: string;
}

export const useDialog = create<OpenDialog>(() => ({}));

export function openDialog(open: DialogId, roleId?: string): void {
  useDialog.setState({ open, roleId });
}

export function closeDialog(): void {
  useDialog.setState({}, true);
}
