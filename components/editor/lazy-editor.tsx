import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { CodeEditor } from './monaco';
import { PlainEditor } from './plain-editor';
import type { TextEditorProps } from './text-editor';
import { modelRange } from './text-sync';

/** The user goes on typing at the same place. */
function handOver(plain: HTMLTextAreaElement, editor: CodeEditor): void {
  editor.setSelection(modelRange(plain.value, plain.selectionStart, plain.selectionEnd));
  editor.setScrollTop(plain.scrollTop);
  editor.focus();
}

let loading: Promise<unknown> | undefined;

/** For parts that would otherwise take the processor from Monaco while it starts. */
export async function afterEditor(): Promise<void> {
  await loading;
  // It draws itself in the render that follows.
  await new Promise((resolve) => setTimeout(resolve, 100));
}

/** Monaco is most of the page's code, so a plain field stands in until it is there. */
export function LazyEditor(): ReactNode {
  const [Rich, setRich] = useState<ComponentType<TextEditorProps>>();
  const [ready, setReady] = useState(false);
  const plain = useRef<HTMLTextAreaElement>(null);
  const composing = useRef(false);

  useEffect(() => {
    loading = import('./text-editor').then(
      ({ TextEditor }) => setRich(() => TextEditor),
      // The plain field stays.
      () => undefined,
    );
  }, []);

  const takeOver = (editor: CodeEditor): void => {
    if (plain.current && plain.current === document.activeElement) handOver(plain.current, editor);
    setReady(true);
  };
  const onReady = (editor: CodeEditor): void => {
    if (!composing.current) return takeOver(editor);
    // Moving the focus would cut short the word that an input method is putting together.
    plain.current?.addEventListener('compositionend', () => takeOver(editor), { once: true });
  };
  return (
    <div className="relative min-h-0 flex-1">
      {Rich && <Rich onReady={onReady} />}
      {!ready && (
        <PlainEditor
          ref={plain}
          onCompositionStart={() => (composing.current = true)}
          onCompositionEnd={() => (composing.current = false)}
        />
      )}
    </div>
  );
}
