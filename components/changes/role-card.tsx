import clsx from 'clsx';
import { Check, FileDiff, Undo2 } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Badge, ClientLabel } from '../ui/badge';
import { Button } from '../ui/button';
import { TextDiff } from '../ui/text-diff';
import { useAnswer } from '../ui/use-answer';
import { ChangeLine } from './change-line';
import { useVerdicts } from './use-verdicts';

const MOST_CHANGES = 50;

function OwnText({ role }: { role: RoleDifference }): ReactNode {
  const session = useSession();
  const { result } = useAnswer(
    useCallback(() => session.ask((engine) => engine.comparedTexts(role.key)), [session, role]),
  );
  return result && <TextDiff {...result} className="max-h-96 border-t" />;
}

function statusText({ status, edited }: RoleDifference): string {
  if (status === 'rewritten') return 'text only';
  return edited ? status : 'changed through another item';
}

interface RoleCardProps {
  role: RoleDifference;
  showsText: boolean;
  onToggleText: () => void;
}

export function RoleCard({ role, showsText, onToggleText }: RoleCardProps): ReactNode {
  const session = useSession();
  const { name, changes, edited, widened } = role;
  const ownId = useWorkspace((state) =>
    state.compared?.side === 'after' ? role.beforeId : role.afterId,
  );
  const verdicts = useVerdicts();
  const ranked = changes.toSorted((a, b) => Number(b.widened) - Number(a.widened));
  return (
    <article
      aria-label={name}
      className={clsx('overflow-hidden rounded-lg border bg-surface', widened && 'border-warning')}
    >
      <header
        className={clsx(
          'flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2',
          widened && 'bg-warning-soft',
        )}
      >
        <div className="min-w-48 flex-1">
          <div className="flex flex-wrap items-center gap-x-2">
            <button
              type="button"
              disabled={ownId === undefined}
              onClick={() => session.open(ownId ?? '')}
              className="min-h-6 min-w-0 text-left font-semibold wrap-anywhere enabled:hover:text-accent"
            >
              {name}
            </button>
            <ClientLabel client={role.client} />
            <Badge>{[role.kind, statusText(role)].filter(Boolean).join(', ')}</Badge>
            {widened && <span className="text-sm font-semibold text-warning">gains access</span>}
          </div>
          {role.file && role.file !== name && (
            <p className="font-mono text-xs text-muted wrap-anywhere">{role.file}</p>
          )}
        </div>
        {edited && (
          <Button
            small
            variant="ghost"
            icon={FileDiff}
            aria-expanded={showsText}
            onClick={onToggleText}
          >
            {showsText ? 'Hide the text' : 'Show the text'}
          </Button>
        )}
        {edited && verdicts && (
          <>
            <Button small icon={Undo2} onClick={() => verdicts.settle([role], 'reject')}>
              {verdicts.rejectLabel}
            </Button>
            <Button small icon={Check} onClick={() => verdicts.settle([role], 'accept')}>
              Accept
            </Button>
          </>
        )}
      </header>
      {changes.length > 0 && (
        <ul className="flex flex-col gap-1 border-t px-3 py-2">
          {ranked.slice(0, MOST_CHANGES).map((change, index) => (
            <ChangeLine
              key={index}
              change={change}
              hidesText={edited && showsText && !change.from}
            />
          ))}
          {changes.length > MOST_CHANGES && (
            <li className="text-sm text-muted">
              And {changes.length - MOST_CHANGES} more changes.
            </li>
          )}
        </ul>
      )}
      {edited && showsText && <OwnText role={role} />}
    </article>
  );
}
