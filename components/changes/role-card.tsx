import { Check, FileDiff, Undo2 } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import { useSession, useWorkspace } from '@/lib/store/context';
import { Badge, ClientLabel } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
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
  return result && <TextDiff {...result} className="max-h-80 rounded-md border" />;
}

function statusText({ status, edited }: RoleDifference): string {
  if (status === 'rewritten') return 'text only';
  return edited ? status : 'affected';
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
  return (
    <article aria-label={name} className="flex flex-col gap-1 border-b px-3 pt-1.5 pb-2.5">
      <div className="flex h-6 items-center gap-1.5">
        <button
          type="button"
          disabled={ownId === undefined}
          onClick={() => session.open(ownId ?? '')}
          className="h-6 truncate font-medium enabled:hover:text-accent"
        >
          {name}
        </button>
        <ClientLabel client={role.client} />
        <Badge>{[role.kind, statusText(role)].filter(Boolean).join(', ')}</Badge>
        {widened && <span className="text-xs font-medium text-warning">widened</span>}
        <span className="mr-auto" />
        {edited && (
          <IconButton
            icon={FileDiff}
            label="Text diff"
            aria-expanded={showsText}
            onClick={onToggleText}
          />
        )}
        {edited && verdicts && (
          <>
            <IconButton
              icon={Undo2}
              label={verdicts.rejectLabel}
              onClick={() => verdicts.settle([role], 'reject')}
            />
            <Button small icon={Check} onClick={() => verdicts.settle([role], 'accept')}>
              Accept
            </Button>
          </>
        )}
      </div>
      {changes.length > 0 && (
        <ul className="flex flex-col gap-1">
          {changes.slice(0, MOST_CHANGES).map((change, index) => (
            <ChangeLine key={index} change={change} />
          ))}
        </ul>
      )}
      {changes.length > MOST_CHANGES && (
        <p className="text-sm text-muted">And {changes.length - MOST_CHANGES} more changes.</p>
      )}
      {edited && showsText && <OwnText role={role} />}
    </article>
  );
}
