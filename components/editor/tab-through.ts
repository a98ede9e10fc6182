import type { CodeEditor } from './monaco';

/** Someone who has tabbed into the editor tabs out again, unless they first do something in it. */
export function letTabPass(editor: CodeEditor): () => void {
  let isPassing = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTab = event.key === 'Tab';
    if (!editor.hasTextFocus()) isPassing = isTab;
    else if (isTab && isPassing) event.stopPropagation();
    else if (event.key !== 'Shift') isPassing = false;
  };
  const onPointerDown = (): void => void (isPassing = false);
  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', onPointerDown, options);
  return () => stopped.abort();
}
