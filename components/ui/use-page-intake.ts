import { useEffect, useEffectEvent, useState } from 'react';
import type { OfferedFile } from '@/lib/session/import-job';
import { pastedText, transferredFiles } from './offered-files';

export type Offer = (files: AsyncIterable<OfferedFile> | Iterable<OfferedFile>) => void;

function carriesFiles(transfer: DataTransfer | null): transfer is DataTransfer {
  return transfer?.types.includes('Files') ?? false;
}

/** Takes files dropped anywhere on the page, and text pasted outside a field. Returns whether files hover. */
export function usePageIntake(onOffer: Offer, enabled: boolean = true): boolean {
  const [hovering, setHovering] = useState(false);
  const offer = useEffectEvent(onOffer);

  useEffect(() => {
    if (!enabled) return;
    const onDragOver = (event: DragEvent): void => {
      if (!carriesFiles(event.dataTransfer)) return;
      event.preventDefault();
      setHovering(true);
    };
    const onDrop = (event: DragEvent): void => {
      setHovering(false);
      if (!carriesFiles(event.dataTransfer)) return;
      event.preventDefault();
      event.stopPropagation();
      offer(transferredFiles(event.dataTransfer));
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (
        target instanceof Element &&
        target.closest('input, textarea, [role=dialog], .monaco-editor')
      )
        return;
      const text = clipboardData?.getData('text/plain');
      if (carriesFiles(clipboardData)) offer(transferredFiles(clipboardData));
      else if (text?.trim()) offer(pastedText(text));
    };

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // A drop right after the element under the pointer changed has had no `dragover` yet.
    addEventListener('dragenter', onDragOver, options);
    addEventListener('dragover', onDragOver, options);
    addEventListener(
      'dragleave',
      ({ relatedTarget }) => !relatedTarget && setHovering(false),
      options,
    );
    addEventListener('drop', onDrop, options);
    addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, [enabled]);
  return hovering;
}
