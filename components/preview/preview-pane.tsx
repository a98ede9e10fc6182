import { Shapes } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { TARGETS } from '@/lib/core/clients/targets';
import { count } from '@/lib/core/document/wording';
import { widenings } from '@/lib/core/export/report';
import type { TargetResult } from '@/lib/core/export/run-target-export';
import { useSession, useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { RefusalNotice } from '../ui/export-notices';
import { FileText } from '../ui/file-text';
import { EmptyState, Notice } from '../ui/notice';
import { ReportRows } from '../ui/report-rows';
import { useAnswer } from '../ui/use-answer';

function TargetBar({ target }: { target: string }): ReactNode {
  const session = useSession();
  const chosen = useWorkspace((state) => state.targets);
  const toggle = (on: boolean): void =>
    session.chooseTargets(on ? [...chosen, target] : chosen.filter((other) => other !== target));
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-1.5">
      <select
        aria-label="Target"
        value={target}
        onChange={(event) => usePreferences.setState({ previewTarget: event.target.value })}
        className="control w-40!"
      >
        {TARGETS.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <label className="flex items-center gap-1.5 text-sm">
        <input
          type="checkbox"
          checked={chosen.includes(target)}
          onChange={(event) => toggle(event.target.checked)}
        />
        Check all roles for this target
      </label>
    </div>
  );
}

function Files({
  result: { files, report, refused, skipped },
}: {
  result: TargetResult;
}): ReactNode {
  const kind = kindById(useWorkspace((state) => state.detail?.kind));
  if (files.length + refused.length === 0 && kind && !kind.isRole) {
    return (
      <EmptyState icon={Shapes} title={`A ${kind.noun} is not an agent`}>
        It has no files for coding agents. Export it under Manifests.
      </EmptyState>
    );
  }
  if (skipped.length > 0) {
    return (
      <EmptyState icon={Shapes} title="This role is a parent only">
        It is not exported itself. What it says is part of every role that extends it.
      </EmptyState>
    );
  }
  const widened = widenings(report);
  const rest = report.filter(({ status }) => status === 'approximated' || status === 'dropped');
  return (
    <div className="min-h-0 flex-1 overflow-auto">
      <RefusalNotice banner refused={refused} />
      {widened.length > 0 && <ReportRows rows={widened} />}
      {rest.length > 0 && (
        <details>
          <summary className="border-b px-3 py-1.5 text-sm text-muted hover:bg-canvas">
            {count(rest.length, 'field')} changed or left out
          </summary>
          <ReportRows rows={rest} />
        </details>
      )}
      {files.map((file) => (
        <div key={file.path} className="flex border-b">
          <FileText
            file={file}
            withheld={
              widened.length > 0 ? 'The agent gains access here. Accept that in Export.' : undefined
            }
          />
        </div>
      ))}
    </div>
  );
}

/** The open role's files for one target, as they are typed. */
export function PreviewPane(): ReactNode {
  const session = useSession();
  const target = usePreferences((preferences) => preferences.previewTarget);
  // It changes with every analysis, and so follows the role's ancestors too.
  const detail = useWorkspace((state) => state.detail);
  const ask = useCallback(
    () =>
      session.ask((engine) =>
        engine.exportTargets({
          targets: [target],
          roles: detail ? [detail.id] : [],
          allowWidening: false,
        }),
      ),
    [session, target, detail],
  );
  const { result, error } = useAnswer(ask);
  return (
    <>
      <TargetBar target={target} />
      {error && (
        <Notice banner severity="error">
          {error}
        </Notice>
      )}
      {result && <Files result={result} />}
    </>
  );
}
