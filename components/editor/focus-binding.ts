import type * as Monaco from 'monaco-editor/editor';
import type { Session } from '@/lib/session/session';
import type { Focus } from '@/lib/session/state';
import type { ModelBinding } from './model-binding';
import { monaco, type CodeEditor } from './monaco';

/** The keyboard's is longer than the gap between two keys, or each would cost a question to the worker. */
const CURSOR_REST_MS = { mouse: 120, keyboard: 250 };

/** Ties the editor's cursor to the field that the other views show. */
export class FocusBinding {
  private readonly highlight: Monaco.editor.IEditorDecorationsCollection;
  private readonly listener: Monaco.IDisposable;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly editor: CodeEditor,
    private readonly session: Session,
    private readonly binding: ModelBinding,
  ) {
    this.highlight = editor.createDecorationsCollection();
    this.listener = editor.onDidChangeCursorPosition(({ source }) => {
      if (source !== 'keyboard' && source !== 'mouse') return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.publishCursor(source), CURSOR_REST_MS[source]);
    });
  }

  async show(focus: Focus | undefined): Promise<void> {
    this.highlight.clear();
    if (!focus || focus.source === 'editor') return;
    const span = focus.position
      ? undefined
      : await this.session.ask((engine) => engine.spanOf(focus.id, focus.path));
    const start = focus.position ?? span?.start;
    if (!start || this.session.state.focus !== focus) return;

    const range = new monaco.Range(start.line, 1, start.line, 1);
    this.highlight.set([{ range, options: { isWholeLine: true, className: 'bg-accent-soft' } }]);
    this.editor.revealLineInCenterIfOutsideViewport(start.line);
    if (!focus.position) return;
    this.editor.setPosition({ lineNumber: start.line, column: start.column });
    this.editor.focus();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listener.dispose();
  }

  private async publishCursor(movedBy: 'keyboard' | 'mouse'): Promise<void> {
    const cursor = this.editor.getPosition();
    const { shown } = this.binding;
    if (!cursor || !shown) return;
    const position = { line: cursor.lineNumber, column: cursor.column };
    const field = await this.session.ask((engine) => engine.fieldAt(shown.file, position));
    if (!field || this.binding.shown !== shown || !this.editor.hasTextFocus()) return;

    const focus: Focus = { id: field.id, path: field.path, source: 'editor' };
    // Typing on in one field tells the other views nothing new.
    const isKnown = JSON.stringify(focus) === JSON.stringify(this.session.state.focus);
    if (movedBy === 'mouse' || !isKnown) this.session.reveal(focus);
  }
}
