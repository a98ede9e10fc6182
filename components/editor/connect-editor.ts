import type * as Monaco from 'monaco-editor/editor';
import type { Session } from '@/lib/session/session';
import { openRole, type WorkspaceState } from '@/lib/session/state';
import { registerActions } from './actions';
import { FocusBinding } from './focus-binding';
import { registerLanguage } from './language';
import { showProblems } from './markers';
import { ModelBinding } from './model-binding';
import { monaco, type CodeEditor } from './monaco';

/** The workspace has one history, so Monaco's own undo and redo give way to it. */
function shareHistory(session: Session): Monaco.IDisposable[] {
  return [
    monaco.editor.registerCommand('undo', () => session.undo()),
    monaco.editor.registerCommand('redo', () => session.redo()),
  ];
}

/** Wires an editor to a workspace, and returns the function that parts them again. */
export function connectEditor(editor: CodeEditor, session: Session): () => void {
  const binding = new ModelBinding(editor, session);
  const focus = new FocusBinding(editor, session, binding);

  const render = (state: WorkspaceState, previous?: WorkspaceState): void => {
    const before = binding.shown;
    binding.sync();
    const { shown } = binding;
    if (!shown) return;

    // Until fresh problems arrive, Monaco moves the old markers along with the text.
    const fresh = state.analysed?.get(shown.file) === shown.text;
    if (fresh && (shown !== before || state.analysed !== previous?.analysed)) {
      const roles = state.roles.filter(({ file }) => file === shown.file);
      showProblems(
        shown.model,
        roles.flatMap(({ problems }) => problems),
      );
    }
    const switchedDocument = state.openId !== previous?.openId && !state.focus;
    const role = switchedDocument ? openRole(state) : undefined;
    if (role && (shown === before || role.line > 1)) editor.revealLineNearTop(role.line);
    if (state.focus !== previous?.focus) void focus.show(state.focus);
  };

  render(session.state);
  const unsubscribe = session.store.subscribe(render);
  const registrations = [
    ...registerLanguage(session, binding),
    ...registerActions(editor, session, binding),
    ...shareHistory(session),
    focus,
  ];
  return () => {
    unsubscribe();
    for (const registration of registrations) registration.dispose();
    binding.close();
  };
}
