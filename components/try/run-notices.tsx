import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { networkNote, type Verification } from '@/lib/core/try/verification';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';

interface RunNoticesProps {
  label: string;
  result?: Verification;
  error?: string;
}

/** How a run went, and where it differs from the prediction. */
export function RunNotices({ label, result, error }: RunNoticesProps): ReactNode {
  const failure = error ?? result?.clients[0]?.message ?? result?.untried[0]?.reason;
  if (failure !== undefined)
    return (
      <Notice severity="error">
        <Message text={failure} />
      </Notice>
    );

  const outcome = result?.outcomes[0];
  if (!outcome) return null;
  const client = `${label} ${result.clients[0]?.version ?? ''}`.trim();
  if (outcome.differences.length === 0)
    return (
      <Notice severity="info">
        {client}{' '}
        {outcome.observed
          ? 'gave it the tools, skills and instructions that were predicted'
          : 'did not load it'}
        .
      </Notice>
    );
  return (
    <Notice severity="warning">
      <p className="font-medium">{client} differs from the prediction.</p>
      <ul>
        {outcome.differences.map((difference) => (
          <li key={difference}>
            <Message text={difference} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function LeftOutOfCopy({ result }: { result: Verification }): ReactNode {
  const { leftOut } = result;
  return (
    <details className="text-sm text-muted">
      <summary>
        It ran on a copy that leaves out all or part of {count(leftOut.length, 'file')}, so that
        nothing of yours runs. <Message text={networkNote(result)} />
      </summary>
      <ul className="mt-1 pl-4">
        {leftOut.map(({ file, parts }) => (
          <li key={file} className="wrap-anywhere">
            <span className="text-ink">{file}</span>: {parts.join(', ') || 'the whole file'}
          </li>
        ))}
      </ul>
    </details>
  );
}
