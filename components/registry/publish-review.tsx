import { Upload as UploadIcon } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count, errorMessage, quote } from '@/lib/core/document/wording';
import { withStatus, type Outcome, type PublishReport } from '@/lib/api-client/registry/answers';
import { ApiError } from '@/lib/api-client/call-api';
import type { Upload } from '@/lib/api-client/registry/upload';
import { useSession, useWorkspace } from '@/lib/session/context';
import {
  ownRegistry,
  setVersions,
  uploadFor,
  type PublishScope,
} from '@/lib/session/registry-actions';
import { Button } from '../ui/button';
import { SecretNotice } from '../ui/export-notices';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { attempt, notifyStep } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { OutcomeRow } from './outcome-row';
import { TEXT_LINK } from './parts';
import { searchAddress } from './search-address';

const SCOPES = [
  ['role', 'This role and what it needs'],
  ['workspace', 'Whole workspace'],
] as const;

/** What needs a decision comes first. */
function urgency({ status, widenings }: Outcome): number {
  if (status === 'refused') return 0;
  if (widenings.length > 0) return 1;
  return status === 'new' ? 2 : 3;
}

function tally({ published, roles }: PublishReport): string {
  const [refused, added] = [withStatus(roles, 'refused'), withStatus(roles, 'new')];
  if (refused.length > 0)
    return `${count(refused.length, 'role')} refused, so nothing can be published yet.`;
  if (added.length === 0) return 'The registry has all of these already.';
  const widened = added.filter(({ widenings }) => widenings.length > 0).length;
  const widening = widened > 0 ? `, ${widened} with more access` : '';
  return `${count(added.length, 'role')} ${published ? 'published' : 'to publish'}${widening}.`;
}

interface PublishReviewProps {
  onClose: () => void;
  /** The token has changed since the user signed in. */
  onLockedOut: () => void;
}

/** Shows a dry run, and publishes exactly the text that it showed. */
export function PublishReview({ onClose, onLockedOut }: PublishReviewProps): ReactNode {
  const session = useSession();
  const files = useWorkspace((state) => state.files);
  const [scope, setScope] = useState<PublishScope>('role');
  const send = useCallback(
    (upload: Upload, isDryRun: boolean) =>
      ownRegistry()
        .publish(upload, isDryRun)
        .catch((thrown: unknown) => {
          if (thrown instanceof ApiError && thrown.code === 'token-needed') onLockedOut();
          throw thrown;
        }),
    [onLockedOut],
  );
  const tryOut = useCallback(async () => {
    const upload = await uploadFor(session, scope);
    return { upload, files, report: await send(upload, true) };
  }, [session, scope, files, send]);
  const { result: trial, error, pending } = useAnswer(tryOut);
  const [sent, setSent] = useState<{ trial: unknown; report?: PublishReport; error?: string }>();

  const answer = trial && sent?.trial === trial ? sent : undefined;
  const report = answer?.report ?? trial?.report;
  const failure = error ?? answer?.error;
  const isBusy = pending || (answer !== undefined && !answer.report && !answer.error);
  const roles = report?.roles.toSorted((a, b) => urgency(a) - urgency(b)) ?? [];
  const fixable = roles.filter(({ suggestedVersion }) => suggestedVersion !== undefined);
  const isReady = withStatus(roles, 'refused').length === 0 && withStatus(roles, 'new').length > 0;

  const publish = async (): Promise<void> => {
    if (!trial) return;
    setSent({ trial });
    try {
      setSent({ trial, report: await send(trial.upload, false) });
    } catch (thrown) {
      setSent({ trial, error: errorMessage(thrown) });
    }
  };
  const fix = (outcomes: Outcome[]): void => {
    const step = trial && setVersions(session, trial.files, outcomes);
    const whose =
      outcomes.length > 1 ? count(outcomes.length, 'role') : quote(outcomes[0]?.name ?? '');
    if (step) notifyStep(session, step, `Set the version of ${whose}.`);
  };

  return (
    <>
      <div aria-busy={isBusy} className="flex min-h-0 flex-col gap-3 px-5 pt-1 pb-4">
        <Segmented label="What to publish" value={scope} choices={SCOPES} onChange={setScope} />
        {failure !== undefined && (
          <Notice severity="error">
            <Message text={failure} />
          </Notice>
        )}
        <SecretNotice secrets={report?.secrets ?? []} />
        {report && (
          <ul
            aria-label="Roles to publish"
            tabIndex={0}
            className="min-h-0 divide-y overflow-auto rounded-lg border"
          >
            {roles.map((outcome) => (
              <OutcomeRow
                key={`${outcome.file}#${outcome.document}`}
                outcome={outcome}
                published={report.published}
                onSetVersion={isBusy ? undefined : () => attempt(() => fix([outcome]))}
              />
            ))}
          </ul>
        )}
        <p role="status" className="text-sm text-muted">
          {isBusy ? 'Asking the registry…' : report && tally(report)}
        </p>
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
        <a href={searchAddress({})} target="_blank" className={`mr-auto ${TEXT_LINK}`}>
          Browse the registry
        </a>
        <div className="flex gap-2">
          {fixable.length > 1 && (
            <Button disabled={isBusy} onClick={() => attempt(() => fix(fixable))}>
              Set all {fixable.length} versions
            </Button>
          )}
          {report?.published ? (
            <Button variant="primary" onClick={onClose}>
              Done
            </Button>
          ) : (
            <Button
              variant="primary"
              icon={UploadIcon}
              disabled={isBusy || !isReady}
              onClick={() => attempt(publish)}
            >
              Publish
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
