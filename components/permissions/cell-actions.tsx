import { Ban, Check, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { quote, someNames } from '@/lib/core/document/wording';
import type { Stance } from '@/lib/core/formats/format';
import type { Choice } from '@/lib/core/review/permissions/choices';
import type { CellOptions } from '@/lib/core/review/permissions/edit-cell';
import { stateText } from '@/lib/core/review/permissions/wording';
import { useSession, useWorkspace } from '@/lib/session/context';
import { roleById } from '@/lib/session/state';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { attempt, notifyStep } from '../ui/toasts';
import type { ChosenCell } from './cell-notes';
import { DenyMenu } from './deny-menu';
import { ExpectButton } from './expect-button';

const ACTIONS = [
  { stance: 'allow', label: 'Allow', icon: Check },
  { stance: 'deny', label: 'Deny', icon: Ban },
  { stance: 'inherit', label: 'Leave it to the parents', icon: Eraser },
] as const;

function hintFor(choice: Choice): string {
  if ('refusal' in choice) return choice.refusal.replaceAll('`', '');
  return `It becomes ${stateText(choice.result)}. ${choice.note?.replaceAll('`', '') ?? ''}`.trim();
}

interface CellActionsProps {
  chosen: ChosenCell;
  options?: CellOptions;
  onDone: () => void;
}

const MOST_NAMES = 4;

function reachText({ descendants, callers }: CellOptions): string {
  const parts = [
    ...(descendants.length > 0
      ? [
          `${someNames(descendants, MOST_NAMES)}, which ${descendants.length > 1 ? 'extend' : 'extends'} it`,
        ]
      : []),
    ...(callers.length > 0 ? [`${someNames(callers, MOST_NAMES)}, which may call it`] : []),
  ];
  return parts.length > 0 ? `An edit also changes ${parts.join('; and ')}.` : '';
}

export function CellActions({ chosen, options, onDone }: CellActionsProps): ReactNode {
  const {
    row,
    column: { tool },
    query: { client },
  } = chosen;
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const hasParents = useWorkspace((state) => {
    const role = roleById(state, row.id);
    return !role?.base && kindById(role?.kind)?.hasLineage === true;
  });

  const take = async (stance: Stance): Promise<void> => {
    const address = { id: row.id, tool, client };
    const edit = await session.ask((engine) => engine.editPermission(address, stance));
    if (session.state.files.get(edit.file) !== edit.before) {
      throw new Error('The role has changed meanwhile. Try again.');
    }
    const step = session.change({ label: `edit of ${tool}`, files: [[edit.file, edit.after]] });
    if (!step) return;
    const outcome = `${quote(tool)} is now ${stateText(edit.result).replace(/^asks/, 'asked about')} for ${quote(row.name)}.`;
    notifyStep(session, step, edit.note ? `${outcome} ${edit.note}` : outcome);
    onDone();
  };

  return (
    <div role="group" aria-label="Edit" className="flex flex-wrap items-center gap-1.5 pt-1">
      {ACTIONS.map(({ stance, label, icon }) => {
        if (row.isMain || (stance === 'inherit' && !hasParents)) return null;
        const choice = options?.choices?.[stance];
        // A refused action can still take the focus, and says why when it is pressed.
        return (
          <Button
            key={stance}
            small
            icon={icon}
            disabled={readOnly}
            aria-disabled={choice && 'refusal' in choice}
            title={choice && hintFor(choice)}
            className="aria-disabled:opacity-45"
            onClick={() => attempt(() => take(stance))}
          >
            {label}
          </Button>
        );
      })}
      {!readOnly && !row.isMain && <DenyMenu ids={[row.id]} />}
      {!readOnly && row.standing === 'agent' && <ExpectButton chosen={chosen} />}
      <p className="w-full text-xs text-muted empty:hidden">
        {readOnly ? 'This view is read-only.' : options && <Message text={reachText(options)} />}
      </p>
    </div>
  );
}
