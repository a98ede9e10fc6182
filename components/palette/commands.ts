import { count } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import type { RoleSummary } from '@/lib/core/language/summary';
import { openDialog } from '@/lib/session/dialogs';
import { formatFile, switchSyntax } from '@/lib/session/file-actions';
import {
  REVIEW_TABS,
  showReview,
  THEMES,
  usePreferences,
  type PaneId,
} from '@/lib/session/preferences';
import { duplicateRole } from '@/lib/session/role-actions';
import { isSelectable, setSelected } from '@/lib/session/selection';
import type { Session } from '@/lib/session/session';
import { openRole } from '@/lib/session/state';
import { showView, VIEWS } from '@/lib/session/view';
import { deleteAndTell } from '../ui/delete-role';
import { setImportMenuOpen } from '../ui/import-menu-state';
import { saveFile } from '../ui/save-file';
import { notifyStep } from '../ui/toasts';

export interface AppCommand {
  label: string;
  keys?: string;
  /** Not offered in a shared view. */
  edits?: boolean;
  needsServer?: boolean;
  /** Offered in an empty workspace too. */
  needsNoRole?: boolean;
  run: (session: Session) => unknown;
}

export function isAvailable(
  { edits, needsNoRole, needsServer }: AppCommand,
  { state }: Session,
  hasServer: boolean,
): boolean {
  if ((edits && state.readOnly) || (needsServer && !hasServer)) return false;
  return needsNoRole === true || state.files.size > 0;
}

function onRole(run: (session: Session, role: RoleSummary) => unknown): AppCommand['run'] {
  return (session) => {
    const role = openRole(session.state);
    return role && run(session, role);
  };
}

function switchAndTell(session: Session, role: RoleSummary): void {
  const { step, comments } = switchSyntax(session, role);
  if (step && comments > 0)
    notifyStep(
      session,
      step,
      `JSON has no comments, so ${count(comments, 'comment')} stayed behind.`,
    );
}

function editMany(session: Session): void {
  const { selected, roles } = session.state;
  if (selected.length === 0)
    setSelected(
      session,
      roles.filter(isSelectable).map(({ id }) => id),
      true,
    );
  openDialog('edit-many');
}

const FOCUSABLE = 'textarea, input:not([type=checkbox]),  [role=textbox], [data-pane-body] button';

function goTo(pane: PaneId): void {
  showView('edit');
  usePreferences.setState({ phonePane: pane, maximised: undefined });
  if (pane === 'problems') usePreferences.setState({ showsProblems: true });
  requestAnimationFrame(() => {
    const section = document.querySelector(`[data-pane=${pane}]`);
    (section?.querySelector<HTMLElement>(FOCUSABLE) ?? section?.querySelector('button'))?.focus();
  });
}

function openPlaceMenu(): void {
  const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
  document.querySelector('[data-place-menu]')?.dispatchEvent(enter);
}

const PANE_IDS: readonly PaneId[] = ['roles', 'form', 'text', 'review', 'problems'];

/** The one list behind the palette, the shortcuts and their help sheet. */
export const COMMANDS: readonly AppCommand[] = [
  {
    label: 'New item',
    keys: 'Alt+N',
    edits: true,
    needsNoRole: true,
    run: () => openDialog('new-role'),
  },
  { label: 'Import', edits: true, needsNoRole: true, run: () => setImportMenuOpen(true) },
  { label: 'Export', keys: 'Alt+X', run: () => openDialog('export') },
  { label: 'Share', keys: 'Alt+S', edits: true, run: () => openDialog('share') },
  {
    label: 'Publish to the registry',
    needsServer: true,
    edits: true,
    run: () => openDialog('publish'),
  },
  {
    label: 'Browse the registry',
    needsServer: true,
    needsNoRole: true,
    run: () => window.open('/registry'),
  },
  { label: 'Rename', keys: 'F2', edits: true, run: () => openDialog('rename') },
  { label: 'Find references', keys: 'Shift+F12', run: () => openDialog('references') },
  {
    label: 'Add a parent or dependency',
    keys: 'Alt+A',
    edits: true,
    run: () => openDialog('connect'),
  },
  { label: 'New child role', edits: true, run: () => openDialog('new-child') },
  { label: 'Compare with a snapshot, link or files', run: () => openDialog('compare') },
  { label: 'Convert between role and IRIS sprite', edits: true, run: () => openDialog('convert') },
  { label: 'Duplicate', edits: true, run: onRole(duplicateRole) },
  { label: 'Delete this item', edits: true, run: onRole(deleteAndTell) },
  { label: 'Undo', edits: true, needsNoRole: true, run: (session) => session.undo() },
  { label: 'Redo', edits: true, needsNoRole: true, run: (session) => session.redo() },
  {
    label: 'Download the workspace as a zip',
    run: ({ state }) => saveFile(filesAsZip(state.files, state.name)),
  },
  {
    label: 'Switch, add, rename or delete a workspace',
    edits: true,
    needsNoRole: true,
    run: openPlaceMenu,
  },
  {
    label: 'Format the text',
    keys: 'Shift+Alt+F',
    edits: true,
    run: onRole((session, { file }) => formatFile(session, file)),
  },
  { label: 'Switch between YAML and JSON', edits: true, run: onRole(switchAndTell) },
  { label: 'Edit the selected roles, or all', edits: true, run: editMany },
  { label: 'Extract a parent', edits: true, run: () => openDialog('extract') },
  {
    label: 'History',
    keys: 'Alt+H',
    edits: true,
    needsNoRole: true,
    run: () => openDialog('history'),
  },
  ...VIEWS.map(([view, label]) => ({ label: `Show ${label}`, run: () => showView(view) })),
  ...PANE_IDS.map((pane, index) => ({
    label: `Go to ${pane}`,
    keys: `Alt+${index + 1}`,
    run: () => goTo(pane),
  })),
  ...REVIEW_TABS.map(([reviewTab, label]) => ({
    label: `Show ${label}`,
    run: () => showReview(reviewTab),
  })),
  ...THEMES.map(([theme, label]) => ({
    label: `Theme: ${label}`,
    needsNoRole: true,
    run: () => usePreferences.setState({ theme }),
  })),
  { label: 'Keyboard shortcuts', keys: '?', needsNoRole: true, run: () => openDialog('shortcuts') },
];
