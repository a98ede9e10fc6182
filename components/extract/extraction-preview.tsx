import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { Extraction } from '@/lib/core/refactor/extract-parent';
import { describeParts } from '@/lib/core/refactor/suggest-groups';
import { useWorkspace } from '@/lib/session/context';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { TextDiff } from '../ui/text-diff';

const VIEWS = [
  ['files', 'Files'],
  ['prompts', 'Prompts'],
] as const;
const PANE = 'min-h-32 flex-1 rounded-lg border max-md:max-h-64';
const PICKER = 'control shrink-0 font-mono text-sm';

function Prompts({ prompts }: Pick<Extraction, 'prompts'>): ReactNode {
  const [shown, setShown] = useState<string>();
  const prompt =
    prompts.find(({ name }) => name === shown) ??
    prompts.find(({ before, after }) => before !== after) ??
    prompts[0];
  if (!prompt) return null;
  return (
    <>
      <select
        aria-label="Prompt to preview"
        value={prompt.name}
        onChange={(event) => setShown(event.target.value)}
        className={PICKER}
      >
        {prompts.map(({ name, before, after }) => (
          <option key={name} value={name}>
            {name} ({before === after ? 'unchanged' : 'changed'})
          </option>
        ))}
      </select>
      {prompt.before === prompt.after ? (
        <div
          role="group"
          aria-label="Resulting prompt"
          tabIndex={0}
          className={clsx(
            PANE,
            'overflow-auto bg-canvas px-2 py-1 font-mono text-sm whitespace-pre-wrap wrap-anywhere',
          )}
        >
          {prompt.after || 'This role has no prompt.'}
        </div>
      ) : (
        <TextDiff before={prompt.before} after={prompt.after} className={PANE} />
      )}
    </>
  );
}

function Files({ changes }: Pick<Extraction, 'changes'>): ReactNode {
  const files = useWorkspace((state) => state.files);
  const [shown, setShown] = useState<string>();
  const [path = '', text = ''] =
    changes.find(([candidate]) => candidate === shown) ?? changes[0] ?? [];
  return (
    <>
      <select
        aria-label="File to preview"
        value={path}
        onChange={(event) => setShown(event.target.value)}
        className={PICKER}
      >
        {changes.map(([file]) => (
          <option key={file} value={file}>
            {file} ({files.has(file) ? 'changed' : 'new'})
          </option>
        ))}
      </select>
      <TextDiff before={files.get(path) ?? ''} after={text} className={PANE} />
    </>
  );
}

export function ExtractionPreview({
  extraction: { changes, moved, kept, prompts, generated },
}: {
  extraction: Extraction;
}): ReactNode {
  const [view, setView] = useState<'prompts' | 'files'>('files');
  const changed = prompts.filter(({ before, after }) => before !== after).length;
  return (
    <>
      <Notice severity={changed > 0 ? 'warning' : 'info'}>
        The parent takes {describeParts(moved)}.{' '}
        {changed > 0
          ? `${count(changed, 'prompt')} would change; see Prompts.`
          : 'Every prompt reads exactly as before.'}{' '}
        Every role keeps the same tools.
        {kept.length > 0 &&
          ` The roles keep ${describeParts(kept)}, since moving that would change a role.`}
        {generated.length > 0 &&
          ` Each agent gets a manifest. Their own ${count(generated.length, 'file')} stay as they are, and are generated from the manifests from then on.`}
      </Notice>
      <Segmented label="What to preview" value={view} choices={VIEWS} onChange={setView} />
      {view === 'prompts' ? <Prompts prompts={prompts} /> : <Files changes={changes} />}
    </>
  );
}
