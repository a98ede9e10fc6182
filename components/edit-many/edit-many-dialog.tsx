import { useCallback, useState, type ReactNode } from 'react';
import { count, someNames } from '@/lib/core/document/wording';
import type { ManyPlan } from '@/lib/core/review/edit-many';
import { useSession, useWorkspace } from '@/lib/session/context';
import { setSelected, useSelected } from '@/lib/session/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EditPreview } from '../ui/edit-preview';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';
import { EditFields, manyEditOf, NO_WISH } from './edit-fields';

const MOST_REASONS = 3;

function Refusals({ refused }: Pick<ManyPlan, 'refused'>): ReactNode {
  const session = useSession();
  if (refused.length === 0) return null;
  const reasons = [...new Set(refused.map(({ reason }) => reason))];
  const namesWith = (reason: string): string[] =>
    refused.filter((role) => role.reason === reason).map(({ name }) => name);
  const leaveOut = (
    <Button
      small
      onClick={() =>
        setSelected(
          session,
          refused.map(({ id }) => id),
          false,
        )
      }
    >
      Leave {refused.length === 1 ? 'it' : `these ${refused.length}`} out
    </Button>
  );
  return (
    <Notice severity="error" actions={leaveOut}>
      {reasons.slice(0, MOST_REASONS).map((reason) => (
        <p key={reason}>
          <Message text={`${someNames(namesWith(reason), 3)}: ${reason}`} />
        </p>
      ))}
      {reasons.length > MOST_REASONS && (
        <p>And others, for {count(reasons.length - MOST_REASONS, 'more reason')}.</p>
      )}
    </Notice>
  );
}

/** One edit of all the selected roles, each in its own format. */
export function EditManyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const files = useWorkspace((state) => state.files);
  const selected = useSelected();
  const [wish, setWish] = useState(NO_WISH);
  const rested = useRested(wish);
  const ask = useCallback(async () => {
    const edit = manyEditOf(rested);
    return (
      edit && {
        files,
        plan: await session.ask((engine) => engine.planManyEdit([...selected], edit)),
      }
    );
  }, [session, files, selected, rested]);
  const { result, error, pending } = useAnswer(ask);

  const plan = result?.plan;
  const changes = plan?.changes ?? [];
  const isWorking = pending || rested !== wish;
  const isReady =
    !isWorking && result?.files === files && plan?.refused.length === 0 && changes.length > 0;
  const apply = (): void => {
    const amount = count(changes.length, 'file');
    const step = session.change({ label: `edit of ${amount}`, files: changes, bulk: true });
    if (step) notifyStep(session, step, `Changed ${amount}.`);
    onClose();
  };
  const footer = (
    <>
      <p role="status" className="mr-auto text-sm text-muted">
        {isWorking
          ? 'Working out the change…'
          : 'Nothing is changed yet. One undo takes it all back.'}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!isReady} onClick={apply}>
        {changes.length > 0 ? `Change ${count(changes.length, 'file')}` : 'Change'}
      </Button>
    </>
  );

  return (
    <Dialog
      wide
      title={`Edit ${count(selected.size, 'role')}`}
      description="Each file changes only where it must, in its own client’s words."
      onClose={onClose}
      footer={footer}
    >
      <EditFields wish={wish} onChange={setWish} />
      {error && (
        <Notice severity="error">
          <Message text={error} />
        </Notice>
      )}
      {plan && <Refusals refused={plan.refused} />}
      {plan && changes.length > 0 && <EditPreview {...plan} />}
      {plan?.refused.length === 0 && changes.length === 0 && (
        <Notice severity="info">
          {rested.action === 'replace'
            ? 'None of their prompts has this text.'
            : 'They are all like this already.'}
        </Notice>
      )}
    </Dialog>
  );
}
