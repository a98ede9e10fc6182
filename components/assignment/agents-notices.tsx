import type { ReactNode } from 'react';
import { isError, type Problem } from '@/lib/core/document/problem';
import { quote } from '@/lib/core/document/wording';
import type { AgentListState } from '@/lib/session/agent-list';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';

const UNSTORED_REASONS = {
  'no-workspace': 'There is no stored workspace to keep these agents with.',
  unreadable: 'The stored agents cannot be read by this release, and are left as they are.',
  refused: 'The browser has no room for these agents, or does not allow storing them.',
};

export function UnstoredNotice({ reason }: { reason: AgentListState['unstored'] }): ReactNode {
  if (!reason) return null;
  return (
    <Notice banner severity="warning">
      {UNSTORED_REASONS[reason]} Save the file to keep what you enter.
    </Notice>
  );
}

interface FileProblemsProps {
  problems: readonly Problem[];
  onDismiss: () => void;
}

export function FileProblems({ problems, onDismiss }: FileProblemsProps): ReactNode {
  if (!problems[0]) return null;
  const failed = problems.some(isError);
  const outcome = failed ? 'was not loaded' : 'was loaded without these fields';
  return (
    <Notice banner severity={failed ? 'error' : 'warning'}>
      <p className="font-medium">
        <Message text={`${quote(problems[0].file)} ${outcome}.`} />
      </p>
      <ul tabIndex={0} className="max-h-32 overflow-auto">
        {problems.map(({ line, column, message }, index) => (
          <li key={index}>
            Line {line}, column {column}: <Message text={message} />
          </li>
        ))}
      </ul>
      <Button small variant="link" onClick={onDismiss} className="-ml-1.5">
        Dismiss
      </Button>
    </Notice>
  );
}
