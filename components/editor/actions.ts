import type * as Monaco from 'monaco-editor/editor';
import type { Problem } from '@/lib/core/document/problem';
import type { FieldInfo } from '@/lib/core/language/field-at';
import { openDialog, type DialogId } from '@/lib/session/dialogs';
import { formatFile } from '@/lib/session/file-actions';
import { applyFix } from '@/lib/session/role-actions';
import type { Session } from '@/lib/session/session';
import { attempt } from '../ui/toasts';
import { LANGUAGES } from './grammars';
import { positionOf } from './language';
import type { ModelBinding } from './model-binding';
import { monaco, type CodeEditor } from './monaco';

const FIX_COMMAND = 'rolesmith.fix';

function registerQuickFixes(session: Session, binding: ModelBinding): Monaco.IDisposable[] {
  return [
    monaco.editor.registerCommand(FIX_COMMAND, (_, problem: Problem) =>
      attempt(() => applyFix(session, problem)),
    ),
    monaco.languages.registerCodeActionProvider(LANGUAGES, {
      provideCodeActions(_model, { startLineNumber, endLineNumber }) {
        const actions = session.state.roles
          .filter(({ file }) => file === binding.shown?.file)
          .flatMap(({ problems }) => problems)
          .filter(
            ({ fix, line, endLine }) => fix && line <= endLineNumber && endLine >= startLineNumber,
          )
          .map((problem) => {
            const title = problem.fix?.title ?? '';
            return {
              title,
              kind: 'quickfix',
              command: { id: FIX_COMMAND, title, arguments: [problem] },
            };
          });
        return { actions, dispose: () => undefined };
      },
    }),
  ];
}

/**
 * Monaco's own versions of these need a model for every file and keep their own undo history, so
 * they are actions on the workspace instead, under the usual keys.
 */
export function registerActions(
  editor: CodeEditor,
  session: Session,
  binding: ModelBinding,
): Monaco.IDisposable[] {
  const withField = (use: (field: FieldInfo) => void) => (): void =>
    attempt(async () => {
      const [cursor, file] = [editor.getPosition(), binding.shown?.file];
      const field =
        cursor && file
          ? await session.ask((engine) => engine.fieldAt(file, positionOf(cursor)))
          : undefined;
      if (field) use(field);
    });
  const goToDefinition = withField(
    ({ target }) =>
      target && session.reveal({ id: target.id, path: target.namePath, source: 'link' }),
  );
  const dialogFor = (dialog: DialogId): (() => void) =>
    withField(({ id, target }) => openDialog(dialog, target?.id ?? id));
  const format = (): void => attempt(() => formatFile(session, binding.shown?.file ?? ''));

  const { F2, F12, KeyF } = monaco.KeyCode;
  const { Shift, Alt } = monaco.KeyMod;
  const actions = [
    { label: 'Go to Definition', key: F12, run: goToDefinition },
    { label: 'Find References', key: Shift | F12, run: dialogFor('references') },
    { label: 'Rename Role', key: F2, run: dialogFor('rename'), edits: true },
    { label: 'Format', key: Shift | Alt | KeyF, run: format, edits: true },
  ];
  return [
    ...registerQuickFixes(session, binding),
    editor.onMouseUp(({ event }) => (event.ctrlKey || event.metaKey) && goToDefinition()),
    ...actions.map(({ label, key, run, edits }) =>
      editor.addAction({
        id: label,
        label,
        run,
        keybindings: [key],
        contextMenuGroupId: 'navigation',
        precondition: edits ? '!editorReadonly' : undefined,
      }),
    ),
  ];
}
