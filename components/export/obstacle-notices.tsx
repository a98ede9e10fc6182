import type { ReactNode } from 'react';
import type { Severity } from '@/lib/core/document/problem';
import { quote } from '@/lib/core/document/wording';
import type { ShownExport } from '@/lib/backends/folder/protocol';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';

interface ListNoticeProps {
  severity: Severity;
  title: string;
  lines: string[];
}

const MOST_UNFOLDED = 2;

/** Collapses rather than cuts short: whoever is asked for a yes must be able to see all that it covers. */
function ListNotice({ severity, title, lines }: ListNoticeProps): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Notice severity={severity}>
      <details open={lines.length <= MOST_UNFOLDED}>
        <summary className="font-semibold">
          {title}
          {lines.length > 1 && ` (${lines.length})`}
        </summary>
        <ul className="mt-1.5 flex flex-col gap-1.5">
          {lines.map((line, index) => (
            <li key={index}>
              <Message text={line} />
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}

/** What stands between a planned export and the project. */
export function ObstacleNotices({ plan }: { plan: ShownExport }): ReactNode {
  return (
    <>
      <ListNotice severity="error" title="Nothing can be written yet" lines={plan.faults} />
      <ListNotice severity="warning" title="Before you write" lines={plan.notes} />
      <ListNotice
        severity="error"
        title="Agents will gain access"
        lines={plan.widened.map(
          ({ role, target, detail }) => `${quote(role)} in ${target}: ${detail}`,
        )}
      />
      <ListNotice
        severity="warning"
        title="Text that Rolesmith did not write would be lost"
        lines={plan.clashes.map(({ path, reason }) => `${quote(path)}: ${reason}`)}
      />
    </>
  );
}
