import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listAt, textsAt, valueAt, type Path } from '@/lib/core/document/value';
import type { Stance } from '@/lib/core/formats/format';
import { ALLOWED, DENIED } from '@/lib/core/resolve/fields';
import { stanceOperations } from '@/lib/core/review/permissions/list-edits';
import { permits } from '@/lib/core/tools/algebra';
import { TOOL_DESCRIPTIONS } from '@/lib/core/tools/tool-name';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { attempt } from '../ui/toasts';
import { useForm } from './form-context';

function PickerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, editor } = useForm();
  const session = useSession();
  const [refusal, setRefusal] = useState<string>();
  const detail = useWorkspace((state) => state.detail);
  const [own, flat] = [detail?.value, detail?.effective?.manifest];
  const hasList = valueAt(own, ALLOWED.path) !== undefined;
  const limits = {
    allowed: valueAt(flat, ALLOWED.path) === undefined ? undefined : textsAt(flat, ALLOWED.path),
    denied: textsAt(flat, DENIED.path),
  };
  const choices = [
    ['allow', 'Allow'],
    ['deny', 'Deny'],
    ['inherit', hasList ? 'Not listed' : 'Inherit'],
  ] as const;

  const lists = (path: Path, tool: string): boolean => listAt(own, path).includes(tool);
  const stanceOn = (tool: string): Stance => {
    if (lists(DENIED.path, tool)) return 'deny';
    return lists(ALLOWED.path, tool) ? 'allow' : 'inherit';
  };
  /** Listing a tool that a parent forbids would not give it, and could take all others away. */
  const parentsRefusal = async (tool: string): Promise<string | undefined> => {
    const { choices: options } = await session.ask((engine) =>
      engine.permissionOptions({ id, tool }),
    );
    const choice = options?.allow;
    return choice && 'refusal' in choice && choice.origin && choice.origin.id !== id
      ? choice.refusal
      : undefined;
  };
  const choose = async (tool: string, stance: Stance): Promise<void> => {
    const reason =
      stance === 'allow' && !permits(limits, tool) ? await parentsRefusal(tool) : undefined;
    setRefusal(reason);
    if (reason !== undefined) return;
    const latest = session.state.detail?.value ?? null;
    editor.together(() => {
      for (const operation of stanceOperations(latest, tool, stance)) editor.apply(operation);
    });
  };

  return (
    <Dialog
      title="Tools"
      description="What this role says of each common tool, and what comes of it with its parents."
      onClose={onClose}
      footer={
        refusal && (
          <Notice severity="error">
            <Message text={refusal} />
          </Notice>
        )
      }
    >
      {!hasList && (
        <Notice severity="info">
          Allowing a tool starts a list, and the role can then use only the tools on it.
        </Notice>
      )}
      <ul>
        {Object.entries(TOOL_DESCRIPTIONS).map(([tool, description]) => (
          <li
            key={tool}
            className="flex flex-wrap items-center justify-between gap-x-3 border-b py-1.5 last:border-0"
          >
            <div className="min-w-28 flex-1">
              <span className="font-medium">{tool}</span>
              <span
                className={`ml-2 text-xs ${permits(limits, tool) ? 'text-good' : 'text-muted'}`}
              >
                {permits(limits, tool) ? 'can use' : 'cannot use'}
              </span>
              <p className="text-sm text-muted">{description}</p>
            </div>
            <Segmented
              label={tool}
              value={stanceOn(tool)}
              choices={choices}
              onChange={(stance) => attempt(() => choose(tool, stance))}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function ToolPicker(): ReactNode {
  const [open, setOpen] = useState(false);
  if (useForm().locked) return null;
  return (
    <>
      <Button
        small
        variant="link"
        icon={ListChecks}
        className="ml-auto"
        onClick={() => setOpen(true)}
      >
        Pick tools
      </Button>
      {open && <PickerDialog onClose={() => setOpen(false)} />}
    </>
  );
}
