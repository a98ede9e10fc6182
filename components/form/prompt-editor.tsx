import { Maximize2 } from 'lucide-react';

import { useDeferredValue, useState, type ReactNode } from 'react';
import { byteLength } from '@/lib/core/document/limits';
import { count } from '@/lib/core/document/wording';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { onDemand } from '../ui/on-demand';
import { attempt } from '../ui/toasts';
import { useForm, type FieldProps } from './form-context';

const MarkdownPreview = onDemand(async () => (await import('./markdown-preview')).default);

/** Tokenisers differ, but English runs to about four bytes a token. */
function tokensIn(text: string): string {
  return `About ${count(Math.ceil(byteLength(text) / 4), 'token')}`;
}

/** Below a long text: its size, and the way to a roomy editor with a preview. */
export function PromptTools({ path, value, label }: FieldProps): ReactNode {
  const { editor, locked } = useForm();
  const [open, setOpen] = useState(false);
  const text = typeof value === 'string' ? value : '';
  const previewed = useDeferredValue(text);
  return (
    <div className="flex items-center justify-between">
      <span className="text-xs text-muted">{text && tokensIn(text)}</span>
      <Button
        small
        variant="link"
        icon={Maximize2}
        aria-label={`Expand ${label}`}
        onClick={() => setOpen(true)}
      >
        Expand
      </Button>
      {open && (
        <Dialog
          wide
          title={label}
          description={`${tokensIn(text)}. Changes reach the text as you type.`}
          onClose={() => setOpen(false)}
        >
          <div className="grid h-[68dvh] gap-3 max-md:grid-rows-2 md:grid-cols-2">
            <textarea
              aria-label="Markdown"
              data-shared-undo
              value={text}
              readOnly={locked}
              onChange={({ target }) => attempt(() => editor.type(path, target.value || undefined))}
              className="control resize-none p-3! font-mono text-sm/5"
            />
            <section
              aria-label="Preview"
              tabIndex={0}
              className="markdown overflow-auto rounded-md bg-canvas px-4 py-1"
            >
              <MarkdownPreview text={previewed} />
            </section>
          </div>
        </Dialog>
      )}
    </div>
  );
}
