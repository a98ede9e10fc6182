import { SearchX } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { count, quote } from '@/lib/core/document/wording';
import { documentId } from '@/lib/core/language/document-id';
import type { Suggestion } from '@/lib/core/refactor/suggest-groups';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useSelected } from '@/lib/session/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { RoleChecklist } from '../ui/role-checklist';
import { Segmented } from '../ui/segmented';
import { notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';
import { ExtractionPreview } from './extraction-preview';

type Request = Pick<Suggestion, 'ids' | 'name'>;

const NOTHING_CHOSEN: Request = { ids: [], name: 'shared-base' };
const TABS = [
  ['suggested', 'Suggested'],
  ['choose', 'Choose roles'],
] as const;

interface SuggestionsProps {
  suggestions: Suggestion[] | undefined;
  current: string[];
  onPick: (request: Request) => void;
  onChoose: () => void;
}

function Suggestions({ suggestions, current, onPick, onChoose }: SuggestionsProps): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  if (!suggestions) return <p className="p-3 text-sm text-muted">Looking for what roles repeat…</p>;
  if (suggestions.length === 0) {
    return (
      <EmptyState icon={SearchX} title="Nothing to suggest">
        <p>No roles repeat a section, a constraint or a tool list.</p>
        <Button onClick={onChoose}>Choose roles yourself</Button>
      </EmptyState>
    );
  }
  const nameOf = (id: string): string | undefined => roles.find((role) => role.id === id)?.name;
  return (
    <div className="overflow-auto">
      {suggestions.map((suggestion, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={suggestion.ids === current}
          onClick={() => onPick(suggestion)}
          className="block w-full border-b px-3 py-2 text-left hover:bg-hover aria-pressed:bg-accent-soft"
        >
          <span className="block font-medium">
            {count(suggestion.ids.length, 'role')} share {suggestion.summary}
          </span>
          <span className="block truncate text-sm text-muted">
            {suggestion.ids.slice(0, 12).map(nameOf).join(', ')}
          </span>
        </button>
      ))}
    </div>
  );
}

export function ExtractDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const files = useWorkspace((state) => state.files);
  const selected = [...useSelected()];
  const hasSelection = selected.length > 1;
  const [tab, setTab] = useState<'suggested' | 'choose'>(hasSelection ? 'choose' : 'suggested');
  const [chosen, setChosen] = useState(
    hasSelection ? { ...NOTHING_CHOSEN, ids: selected } : undefined,
  );
  const { result: suggestions } = useAnswer(
    useCallback(() => session.ask((engine) => engine.suggestGroups()), [session]),
  );

  const request = chosen ?? suggestions?.[0] ?? NOTHING_CHOSEN;
  const rested = useRested(request);
  const ask = useCallback(
    async () => ({
      files,
      extraction: await session.ask((engine) => engine.extractParent(rested.ids, rested.name)),
    }),
    [session, rested, files],
  );
  const { result, error, pending } = useAnswer(ask);
  const working = pending || rested !== request;
  const ready = !working && result?.files === files ? result.extraction : undefined;

  const apply = (): void => {
    const parent = ready?.changes[0]?.[0] ?? '';
    const step = session.change({
      label: `extract ${request.name}`,
      files: ready?.changes ?? [],
      open: documentId(parent, 0),
    });
    if (step)
      notifyStep(
        session,
        step,
        `${count(request.ids.length, 'role')} now extend ${quote(request.name)}.`,
      );
    onClose();
  };
  const footer = (
    <>
      <p role="status" className="mr-auto text-sm text-muted">
        {working ? 'Working out the change…' : `${count(request.ids.length, 'role')} chosen`}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!ready} onClick={apply}>
        Extract parent
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title="Extract a parent"
      description="Move what several roles repeat into one role that they all extend."
      onClose={onClose}
      footer={footer}
    >
      <div className="flex gap-4 max-md:flex-col md:h-120">
        <div className="flex shrink-0 flex-col gap-2 max-md:h-56 md:w-72">
          <Segmented label="How to choose" value={tab} choices={TABS} onChange={setTab} />
          <div className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-lg border">
            {tab === 'suggested' ? (
              <Suggestions
                suggestions={suggestions}
                current={request.ids}
                onPick={setChosen}
                onChoose={() => setTab('choose')}
              />
            ) : (
              <RoleChecklist
                accepts={({ kind, base, canConvert }) =>
                  (base ? canConvert : kindById(kind)?.hasLineage) === true
                }
                chosen={request.ids}
                onChange={(ids) => setChosen({ ...request, ids })}
              />
            )}
          </div>
        </div>
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <label className="flex items-center gap-2 text-sm font-medium whitespace-nowrap">
            Parent’s name
            <input
              value={request.name}
              onChange={(event) => setChosen({ ...request, name: event.target.value })}
              className="control font-mono font-normal"
            />
          </label>
          {error && !working && (
            <Notice severity={request.ids.length < 2 ? 'info' : 'warning'}>
              <Message text={error} />
            </Notice>
          )}
          {result && <ExtractionPreview extraction={result.extraction} />}
        </div>
      </div>
    </Dialog>
  );
}
