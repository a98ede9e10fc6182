import type * as Monaco from 'monaco-editor/editor';
import { formatById } from '@/lib/core/clients/formats';
import { languageByEnding, languageOf } from '@/lib/core/document/language';
import { editBetween } from '@/lib/core/document/text-edit';
import { isScript } from '@/lib/core/formats/items/scripts';
import { parseDocumentId } from '@/lib/core/language/document-id';
import type { Session } from '@/lib/session/session';
import { openRole } from '@/lib/session/state';
import { monaco, type CodeEditor, type TextModel } from './monaco';
import { applyModelChanges, asModelText } from './text-sync';

interface Shown {
  file: string;
  model: TextModel;
  /** The file's text that the model stands for. */
  text: string;
}

/** Keeps the editor showing the open file, with edits flowing both ways. */
export class ModelBinding {
  shown?: Shown;
  private applying = false;
  private readonly viewStates = new Map<string, Monaco.editor.ICodeEditorViewState | null>();

  constructor(
    private readonly editor: CodeEditor,
    private readonly session: Session,
  ) {}

  sync(): void {
    const { openId, files } = this.session.state;
    const file = openId === undefined ? undefined : parseDocumentId(openId).file;
    const text = file === undefined ? undefined : files.get(file);
    if (file === undefined || text === undefined) return this.close();
    if (this.shown?.file !== file) this.open(file, text);
    else if (this.shown.text !== text) this.update(this.shown, text);
  }

  close(): void {
    if (!this.shown) return;
    this.viewStates.set(this.shown.file, this.editor.saveViewState());
    this.shown.model.dispose();
    this.shown = undefined;
  }

  private open(file: string, text: string): void {
    this.close();
    const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
    const isPlain = formatById(openRole(this.session.state)?.kind)?.isText ?? isScript(file);
    const language = (
      isPlain ? (languageByEnding(file) ?? 'plaintext') : languageOf(file, text)
    ).replace('jsonc', 'json');
    const model = monaco.editor.createModel(asModelText(text, lineBreak), language);
    const { CRLF, LF } = monaco.editor.EndOfLineSequence;
    model.setEOL(lineBreak === '\n' ? LF : CRLF);
    model.updateOptions({
      trimAutoWhitespace: false,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });

    const shown = { file, model, text };
    this.shown = shown;
    model.onDidChangeContent(({ changes }) => {
      if (this.applying) return;
      shown.text = applyModelChanges(shown.text, changes, model.getValue());
      // A new line or a paste is an undo step of its own; plain typing gathers into one.
      const typing = changes.every(
        (change) => change.text.length <= 2 && !change.text.includes('\n'),
      );
      this.session.change({
        label: 'typing',
        files: [[file, shown.text]],
        group: typing ? file : undefined,
      });
    });
    this.editor.setModel(model);
    this.editor.restoreViewState(this.viewStates.get(file) ?? null);
  }

  /** Changes only what differs, so that the cursor, the scroll position and folds stay. */
  private update(shown: Shown, text: string): void {
    const { model } = shown;
    const edit = editBetween(model.getValue(), asModelText(text, model.getEOL()));
    const range = monaco.Range.fromPositions(
      model.getPositionAt(edit.start),
      model.getPositionAt(edit.end),
    );
    shown.text = text;
    this.applying = true;
    model.applyEdits([{ range, text: edit.text }]);
    this.applying = false;
  }
}
