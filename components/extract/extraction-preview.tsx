import { useState, type ReactNode } from 'react';
import type { Extraction } from '@/lib/core/refactor/extract-parent';
import { describeParts } from '@/lib/core/refactor/suggest-groups';
import { useWorkspace } from '@/lib/store/context';
import { Notice } from '../ui/notice';
import { TextDiff } from '../ui/text-diff';

export function ExtractionPreview({
  extraction: { changes, moved, kept },
}: {
  extraction: Extraction;
}): ReactNode {
  const files = useWorkspace((state) => state.files);
  const [shown, setShown] = useState<string>();
  const [path = '', text = ''] =
    changes.find(([candidate]) => candidate === shown) ?? changes[0] ?? [];
  return (
    <>
      <Notice severity="info">
        The parent takes {describeParts(moved)}. Every role keeps the same tools and the same
        sentences
        {moved.some(({ isProse }) => isProse)
          ? '; shared paragraphs move to the preamble, so their place in the prompt changes.'
          : '.'}
        {kept.length > 0 &&
          ` The roles keep ${describeParts(kept)}, since moving that would change a role.`}
      </Notice>
      <select
        aria-label="File to preview"
        value={path}
        onChange={(event) => setShown(event.target.value)}
        className="control shrink-0 font-mono text-sm"
      >
        {changes.map(([file]) => (
          <option key={file} value={file}>
            {file} ({files.has(file) ? 'changed' : 'new'})
          </option>
        ))}
      </select>
      <TextDiff
        before={files.get(path) ?? ''}
        after={text}
        className="min-h-32 flex-1 rounded-lg border max-md:max-h-64"
      />
    </>
  );
}
