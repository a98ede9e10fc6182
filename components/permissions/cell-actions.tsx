import { Ban, Check, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, quote } from '@/lib/core/document/wording';
import type { Stance } from '@/lib/core/formats/format';
import type { Choice } from '@/lib/core/review/permissions/choices';
import type { CellOptions } from '@/lib/core/review/permissions/edit-cell';
import type { Column, Row } from '@/lib/core/review/permissions/types';
import { stateText } from '@/lib/core/review/permissions/wording';
import { useSession, useWorkspace } from '@/lib/store/context';
import { Button } from '../ui/button';
import { attempt, notifyStep } from '../ui/toasts';

const ACTIONS = [
  { stance: 'allow', label: 'Allow', icon: Check },
  { stance: 'deny', label: 'Deny', icon: Ban },
  { stance: 'inherit', label: 'Remove own entry', icon: Eraser },
] as const;

function hintFor(choice: Choice): string {
  if ('refusal' in choice) return choice.refusal.replaceAll('`', '');
  return `It becomes ${stateText(choice.result)}. ${choice.note?.replaceAll('`', '') ?? ''}`.trim();
}

interface CellActionsProps {
  row: Row;
  column: Column;
  options?: CellOptions;
  onDone: () => void;
}

export function CellActions({
  row,
  column: { tool },
  options,
  onDone,
}: CellActionsProps): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const heirs = options?.heirs ?? 0;

  const take = async (stance: Stance): Promise<void> => {
    const address = { id: row.id, tool };
    const edit = await session.ask((engine) => engine.editPermission(address, stance));
    if (session.state.files.get(edit.file) !== edit.before) {
      throw new Error('The role has changed meanwhile. Try again.');
    }
    const step = session.change({ label: `edit of ${tool}`, files: [[edit.file, edit.after]] });
    if (!step) return;
    const outcome = `${quote(tool)} is now ${stateText(edit.result)} for ${quote(row.name)}.`;
    notifyStep(session, step, edit.note ? `${outcome} ${edit.note}` : outcome);
    onDone();
  };

  return (
    <div role="group" aria-label="Edit" className="flex flex-wrap items-center gap-1.5 pt-1">
      {ACTIONS.map(({ stance, label, icon }) => {
        if (stance === 'inherit' && row.client !== undefined) return null;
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
      <span className="text-xs text-muted">
        {readOnly && 'This view is read-only.'}
        {!readOnly && heirs > 0 && `May also change ${count(heirs, 'role')} below it.`}
      </span>
    </div>
  );
}
