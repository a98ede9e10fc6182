import { deepEqual } from 'fast-equals';
import { ArrowLeft, CircleCheck, FolderInput } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { count, digitsOf, errorMessage, quote } from '@/lib/core/document/wording';
import type { ReportRow } from '@/lib/core/export/report';
import type { ShownExport } from '@/lib/backends/folder/protocol';
import { useWorkspace } from '@/lib/session/context';
import { closeDialog } from '@/lib/session/dialogs';
import { planExport } from '@/lib/session/folder-actions';
import type { Folder } from '@/lib/session/folder-page';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { notify } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { WriteList } from '../ui/write-list';
import { Consent, WideningConsent } from './consent';
import { ExportLayout } from './export-frame';
import { ObstacleNotices } from './obstacle-notices';

interface ProjectExportProps {
  folder: Folder;
  targets: string[];
  roles?: string[];
  /** The widenings that the user has already said yes to. */
  accepted: ReportRow[];
  onBack: () => void;
}

function Differences({ plan }: { plan: ShownExport }): ReactNode {
  const { writes, clashes, faults } = plan;
  if (writes.length > 0) return <WriteList writes={writes} clashes={clashes} />;
  if (faults.length > 0) return null;
  return (
    <div className="h-40">
      <EmptyState icon={CircleCheck} title="The project is up to date" />
    </div>
  );
}

function actionText(writes: ShownExport['writes']): string {
  const removed = writes.filter(({ after }) => after === undefined).length;
  const written = writes.length - removed;
  if (removed === 0) return written > 0 ? `Write ${count(written, 'file')}` : 'Write';
  return `Write ${count(written, 'file')}, delete ${digitsOf(removed)}`;
}

/** Shows what an export does to the open folder's files, and then does exactly that. */
export function ProjectExport(props: ProjectExportProps): ReactNode {
  const { folder, targets, roles, onBack } = props;
  const files = useWorkspace((state) => state.files);
  const lenient = useWorkspace((state) => state.lenient);
  const [refusal, setRefusal] = useState<{ reason: string }>();
  const [writing, setWriting] = useState(false);

  // A change of the roles, or a refusal, calls for a new plan.
  const request = useMemo(
    () => ({ files, refusal, choice: { targets, roles, lenient } }),
    [files, refusal, targets, roles, lenient],
  );
  const answer = useAnswer(
    useCallback(() => planExport(folder, request.choice), [folder, request]),
  );
  const { result: plan, pending } = answer;
  const { writes = [], clashes = [], widened = [], faults = [], digest = '' } = plan ?? {};

  // Each yes is for what was on the screen, and lapses when that changes.
  const [accepted, setAccepted] = useState(props.accepted);
  const [forcedDigest, setForcedDigest] = useState<string>();
  const allowWidening = widened.length === 0 || deepEqual(accepted, widened);
  const force = forcedDigest === digest;
  const overwritten = new Set(clashes.map(({ path }) => path)).size;
  const isAgreed = allowWidening && (force || overwritten === 0);
  const mayWrite = isAgreed && writes.length > 0 && faults.length === 0 && !pending && !writing;

  const write = async (): Promise<void> => {
    setWriting(true);
    try {
      const input = { ...request.choice, digest, allowWidening, force };
      const { written } = await folder.client('write-export', input);
      notify(`Changed ${count(written, 'file')} in ${quote(folder.session.state.name)}.`);
      closeDialog();
    } catch (error) {
      setRefusal({ reason: errorMessage(error) });
      setWriting(false);
    }
  };

  const footer = (
    <>
      <WideningConsent
        widened={widened.length}
        given={allowWidening}
        onChange={(given) => setAccepted(given ? widened : [])}
      />
      {overwritten > 0 && (
        <Consent given={force} onChange={(given) => setForcedDigest(given ? digest : undefined)}>
          Overwrite {count(overwritten, 'file')}
        </Consent>
      )}
      <div className="flex gap-2">
        <Button autoFocus icon={ArrowLeft} onClick={onBack}>
          Back
        </Button>
        <Button
          variant="primary"
          icon={FolderInput}
          disabled={!mayWrite}
          onClick={() => void write()}
        >
          {actionText(writes)}
        </Button>
      </div>
    </>
  );
  const failure = answer.error ?? refusal?.reason;
  return (
    <ExportLayout status={pending ? 'Comparing…' : 'Nothing is written yet.'} footer={footer}>
      {failure && (
        <Notice severity="error">
          <Message text={failure} />
        </Notice>
      )}
      {plan && <ObstacleNotices plan={plan} />}
      {plan ? <Differences plan={plan} /> : pending && <div className="h-104" />}
    </ExportLayout>
  );
}
