import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { PartKind } from '@/lib/core/formats/client-run';
import { namesOfParts, tokensIn, type Part } from '@/lib/core/try/parts';
import { useSession } from '@/lib/session/context';
import { Badge } from '../ui/badge';
import { ItemRow, openItem } from '../ui/cards';
import { FilePath } from '../ui/file-path';
import { TextDiff } from '../ui/text-diff';

interface Compared {
  predicted: readonly Part[];
  sent: readonly Part[];
}

interface PartRowProps {
  /** One part, or a whole list of skills. */
  parts: readonly Part[];
  client: string;
  largest: number;
  tools: readonly string[];
  compared?: Compared;
}

function titleOf({ parts, client, tools }: PartRowProps, kind: PartKind): string {
  const titles: Record<PartKind, string> = {
    tools: count(tools.length, 'tool'),
    client: `${client}’s own text`,
    prompt: 'Prompt',
    instructions: 'Instructions',
    preloaded: 'Preloaded skill',
    skills: `List of ${count(namesOfParts(parts, 'skills').length, 'skill')}`,
    task: 'The task',
  };
  return titles[kind];
}

/** The predicted text of a part's file and the one that was sent, if they differ. */
function textsThatDiffer(
  { id, kind }: Part,
  compared?: Compared,
): { before: string; after: string } | undefined {
  if (!compared || id === undefined || kind === 'skills') return undefined;
  const textIn = (parts: readonly Part[]): string =>
    parts
      .flatMap((part) => (part.id === id && part.kind === kind ? (part.text ?? []) : []))
      .join('')
      .replaceAll('\r', '')
      .trim();
  const [before, after] = [textIn(compared.predicted), textIn(compared.sent)];
  return before === after ? undefined : { before, after };
}

function Contents({ parts, compared }: Pick<PartRowProps, 'parts' | 'compared'>): ReactNode {
  const [part] = parts;
  const changed = part && textsThatDiffer(part, compared);
  const entries = parts.filter(({ kind }) => kind === 'skills');
  return (
    <div className="mx-4 mb-2 flex flex-col divide-y overflow-hidden rounded-md border">
      {entries.length > 0 && (
        <div className="max-h-64 overflow-auto">
          {entries.map(({ id = '', tokens = 0 }, index) => (
            <ItemRow key={index} id={id}>
              <span className="text-sm tabular-nums">{digitsOf(tokens)}</span>
            </ItemRow>
          ))}
        </div>
      )}
      {changed?.before && <TextDiff {...changed} className="max-h-64" />}
      <pre
        tabIndex={0}
        className="max-h-96 overflow-auto bg-canvas p-2 font-mono text-sm whitespace-pre-wrap wrap-anywhere"
      >
        {parts.map(({ text }) => text).join('\n')}
      </pre>
    </div>
  );
}

export function PartRow(props: PartRowProps): ReactNode {
  const { parts, largest, tools, compared } = props;
  const session = useSession();
  const [isOpen, setOpen] = useState(false);
  const [part] = parts;
  if (!part) return null;
  const { kind, id, file, text } = part;
  const changed = textsThatDiffer(part, compared);
  const tokens = tokensIn(parts);

  return (
    <li className="border-t">
      <div className="flex min-h-9 items-center gap-2 px-4">
        <button
          type="button"
          aria-expanded={text ? isOpen : undefined}
          disabled={!text}
          onClick={() => setOpen(!isOpen)}
          className={clsx(
            'flex h-9 shrink-0 items-center gap-1.5 text-left sm:w-52',
            file ? 'font-medium' : 'text-muted',
          )}
        >
          <ChevronRight
            className={clsx('text-muted', isOpen && 'rotate-90', !text && 'invisible')}
          />
          {titleOf(props, kind)}
        </button>
        <span className="mr-auto flex min-w-0 items-center gap-2">
          {id !== undefined && file !== undefined && kind !== 'skills' && (
            <button
              type="button"
              onClick={() => openItem(session, id)}
              className="h-6 min-w-0 text-sm hover:underline"
            >
              <FilePath path={file} />
            </button>
          )}
          {changed && <Badge>{changed.before ? 'text differs' : 'not predicted'}</Badge>}
        </span>
        {text !== undefined && (
          <span aria-hidden className="h-1.5 w-24 shrink-0 rounded-full bg-hover max-sm:hidden">
            <span
              className={clsx(
                'block h-full min-w-1 rounded-full',
                file ? 'bg-accent' : 'bg-line-strong',
              )}
              style={{ width: `${(100 * tokens) / largest}%` }}
            />
          </span>
        )}
        <span className="min-w-14 shrink-0 text-right text-sm tabular-nums">
          {text === undefined ? <span className="text-muted">size unknown</span> : digitsOf(tokens)}
        </span>
      </div>
      {kind === 'tools' && tools.length > 0 && (
        <p className="flex flex-wrap gap-1 pr-4 pb-2.5 pl-9 font-mono">
          {tools.map((tool) => (
            <Badge key={tool}>{tool}</Badge>
          ))}
        </p>
      )}
      {isOpen && <Contents parts={parts} compared={compared} />}
    </li>
  );
}
