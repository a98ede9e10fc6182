import type { ReactNode } from 'react';
import { isError, type Problem } from '@/lib/core/document/problem';
import { quote } from '@/lib/core/document/wording';
import { AGENTS_FILE } from '@/lib/core/formats/agents-file-name';
import type { AgentListState } from '@/lib/session/agent-list';
import { Button } from '../ui/button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';

const UNSTORED_REASONS = {
  'read-only': 'This is a shared view. Save the file to keep what you enter.',
  unreadable: `${quote(AGENTS_FILE)} has more than names, capabilities and tools, or is not JSON, so it is left as it is. Save the file to keep what you enter.`,
  'browser-only': 'These agents are only in this browser, so links, zips and History lack them.',
};

interface UnstoredNoticeProps {
  reason: AgentListState['unstored'];
  onStore: () => void;
}

export function UnstoredNotice({ reason, onStore }: UnstoredNoticeProps): ReactNode {
  if (!reason) return null;
  const store = reason === 'browser-only' && (
    <Button small onClick={onStore}>
      Add to workspace
    </Button>
  );
  return (
    <Notice banner severity="warning" actions={store}>
      <Message text={UNSTORED_REASONS[reason]} />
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
