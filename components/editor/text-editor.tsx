import type * as Monaco from 'monaco-editor/editor';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useIsDark } from '../ui/use-media';
import { connectEditor } from './connect-editor';
import { monaco, type CodeEditor } from './monaco';
import { letTabPass } from './tab-through';
import { themeName } from './themes';

const FONT = '12px "JetBrains Mono Variable"';

const OPTIONS: Monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  ariaLabel: 'File text',
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12,
  lineHeight: 20,
  tabSize: 2,
  padding: { top: 8, bottom: 8 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollbar: { verticalScrollbarSize: 8, useShadows: false },
  overviewRulerBorder: false,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 0,
  scrollBeyondLastLine: false,
  wordWrap: 'on',
  wrappingIndent: 'same',
  fixedOverflowWidgets: true,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  // Enter always makes a new line. Tab takes a suggestion.
  acceptSuggestionOnEnter: 'off',
  occurrencesHighlight: 'off',
  links: false,
  renderFinalNewline: 'on',
  // Prompts are prose in any script; and the other setting would open a browser dialog.
  unicodeHighlight: { ambiguousCharacters: false },
  unusualLineTerminators: 'off',
  dropIntoEditor: { enabled: false },
  readOnlyMessage: { value: 'This is a shared view. Save a copy to edit it.' },
};

export interface TextEditorProps {
  /** Called once the editor shows the open file. */
  onReady: (editor: CodeEditor) => void;
}

export function TextEditor({ onReady }: TextEditorProps): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const isDark = useIsDark();
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<CodeEditor>(undefined);

  useEffect(() => monaco.editor.setTheme(themeName(isDark)), [isDark]);
  const announce = useEffectEvent(onReady);
  const create = useEffectEvent((element: HTMLElement) =>
    monaco.editor.create(element, { ...OPTIONS, readOnly }),
  );
  useEffect(() => {
    if (!box.current) return;
    const editor = create(box.current);
    const undoings = [connectEditor(editor, session), letTabPass(editor)];
    shown.current = editor;
    announce(editor);
    return () => {
      for (const undo of undoings) undo();
      editor.dispose();
    };
  }, [session]);
  useEffect(() => shown.current?.updateOptions({ readOnly }), [readOnly]);
  useEffect(() => {
    // Monaco measures characters once, perhaps before the font has arrived.
    document.fonts.load(FONT).then(monaco.editor.remeasureFonts, () => undefined);
  }, []);

  return <div ref={box} className="size-full" />;
}
