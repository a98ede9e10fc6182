import { FolderInput } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { count, joinWords, quote, someNames } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import { widenings } from '@/lib/core/export/report';
import type { TargetResult } from '@/lib/core/export/run-target-export';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useFolder } from '@/lib/session/folder-context';
import { useHost } from '@/lib/session/host';
import { checkAndExportTargets } from '@/lib/session/server-or-browser';
import { mainClient } from '@/lib/session/state';
import { Button } from '../ui/button';
import { RefusalNotice, SecretNotice } from '../ui/export-notices';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { RoleChecklist } from '../ui/role-checklist';
import { saveFile } from '../ui/save-file';
import { Segmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { usePatch } from '../ui/use-patch';
import { WideningConsent } from './consent';
import { ExportFrame } from './export-frame';
import { FileTree } from './file-tree';
import { ProjectExport } from './project-export';
import { ReportSummary } from './report-summary';
import { TargetPicker } from './target-picker';

const SCOPES = [
  ['all', 'Everything'],
  ['role', 'This role'],
  ['some', 'Choose…'],
] as const;

/** A copy in the browser gets back to its repository as a zip, and needs no translating for that. */
function OwnFilesNotice(): ReactNode {
  const session = useSession();
  const hasOwnFiles = useWorkspace(({ roles }) => roles.some(({ base }) => base));
  const patch = usePatch();
  if (!hasOwnFiles) return null;
  const download = (
    <>
      {patch && (
        <Button small onClick={patch}>
          Download a patch
        </Button>
      )}
      <Button small onClick={() => saveFile(filesAsZip(session.state.files, session.state.name))}>
        Download them as they are
      </Button>
    </>
  );
  return (
    <Notice severity="info" actions={download}>
      To put your files back into their repository, no export is needed.
    </Notice>
  );
}

function Advice({
  result: { files, instructions, notes, skipped },
}: {
  result: TargetResult;
}): ReactNode {
  const shared = files.filter((file) => file.shared).map(({ path }) => quote(path));
  // Exporting into an open folder merges.
  const merges = useFolder()?.isServed === true;
  const lines = [
    ...(shared.length > 0 && !merges
      ? [
          `If the project already has ${joinWords(shared, 'or')}, merge by hand rather than overwrite, or use \`rolesmith export\`, which merges.`,
        ]
      : []),
    ...notes,
    ...instructions,
    ...(skipped.length > 0
      ? [`Not exported, being abstract or not an agent: ${someNames(skipped, 5)}.`]
      : []),
  ];
  if (lines.length === 0) return null;
  return (
    <Notice severity="info">
      <ul className="flex flex-col gap-1">
        {lines.map((line) => (
          <li key={line}>
            <Message text={line} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function Results({ result, withheld }: { result: TargetResult; withheld?: string }): ReactNode {
  const [view, setView] = useState<'report' | 'files'>('report');
  const { report, files } = result;
  const views = [
    ['report', 'Report'],
    ['files', count(files.length, 'file')],
  ] as const;
  return (
    <>
      <RefusalNotice refused={result.refused} />
      <SecretNotice secrets={result.secrets} />
      {files.length > 0 && (
        <>
          <div className="w-44">
            <Segmented label="View" value={view} choices={views} onChange={setView} />
          </div>
          {view === 'report' ? (
            <ReportSummary report={report} />
          ) : (
            <FileTree files={files} withheld={withheld} />
          )}
        </>
      )}
      <Advice result={result} />
    </>
  );
}

export function TargetExport(): ReactNode {
  const { actions } = useHost();
  const session = useSession();
  const folder = useFolder();
  const [reviewing, setReviewing] = useState(false);
  const files = useWorkspace((state) => state.files);
  const [targets, setTargets] = useState(() =>
    session.state.targets.length > 0
      ? [...session.state.targets]
      : [mainClient(session.state.roles)],
  );
  const [scope, setScope] = useState<'all' | 'role' | 'some'>('all');
  const [some, setSome] = useState(() => [session.state.openId ?? '']);

  // A yes is for what was on the screen, and lapses when the roles, the targets or the text change.
  const request = useMemo(() => {
    const roles = { all: undefined, role: [session.state.openId ?? ''], some }[scope];
    return { files, options: { roles, targets, name: session.state.name } };
  }, [session, files, targets, scope, some]);
  const [accepted, setAccepted] = useState<typeof request>();
  const allowWidening = accepted === request;
  const answer = useAnswer(
    useCallback(
      () => checkAndExportTargets(session, actions, { ...request.options, allowWidening }),
      [session, actions, request, allowWidening],
    ),
  );

  const result = answer.result?.result;
  const widened = widenings(result?.report ?? []);
  if (folder && reviewing) {
    return (
      <ProjectExport
        folder={folder}
        targets={targets}
        roles={request.options.roles}
        accepted={allowWidening ? widened : []}
        onBack={() => setReviewing(false)}
      />
    );
  }

  const consent = (
    <WideningConsent
      widened={widened.length}
      given={allowWidening}
      disabled={answer.pending && !allowWidening}
      onChange={(given) => setAccepted(given ? request : undefined)}
    />
  );
  const intoProject = folder?.isServed && (
    <Button
      variant="primary"
      icon={FolderInput}
      disabled={targets.length === 0}
      onClick={() => setReviewing(true)}
    >
      Export into the project…
    </Button>
  );
  const chooseTargets = (chosen: string[]): void => {
    setTargets(chosen);
    session.chooseTargets(chosen);
  };

  return (
    <ExportFrame answer={answer} consent={consent} mainAction={intoProject}>
      {!folder && <OwnFilesNotice />}
      <div className="flex gap-3 max-md:flex-col">
        <div className="flex shrink-0 flex-col gap-1.5 md:w-70">
          <Segmented label="Roles" value={scope} choices={SCOPES} onChange={setScope} />
          {scope === 'some' && (
            <div className="flex h-44 flex-col overflow-hidden rounded-lg border">
              <RoleChecklist withItems chosen={some} onChange={setSome} />
            </div>
          )}
        </div>
        <div className="min-w-0">
          <TargetPicker chosen={targets} onChange={chooseTargets} />
        </div>
      </div>
      {targets.length === 0 && <Notice severity="info">Choose at least one target.</Notice>}
      {result ? (
        <Results
          result={result}
          withheld={
            widened.length > 0 && !allowWidening
              ? 'First accept the access that is gained'
              : undefined
          }
        />
      ) : (
        <div className="h-92" />
      )}
    </ExportFrame>
  );
}
