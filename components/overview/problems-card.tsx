import { useMemo, type ReactNode } from 'react';
import type { Problem } from '@/lib/core/document/problem';
import { digitsOf } from '@/lib/core/document/wording';
import { groupRepeats } from '@/lib/core/workspace/repeated-problems';
import { useSession } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { revealProblem } from '@/lib/session/role-actions';
import { FilePath } from '../ui/file-path';
import { Message } from '../ui/message';
import { ProblemCounts, SeverityIcon } from '../ui/severity';
import { useProblems } from '../ui/use-problems';
import { Card, FirstRows, Nothing } from '../ui/cards';

/** The errors and warnings, with one row for a problem that many files have. */
export function ProblemsCard(): ReactNode {
  const session = useSession();
  const problems = useProblems();
  const worst = useMemo(
    () => groupRepeats(problems.filter(({ severity }) => severity !== 'info')),
    [problems],
  );
  const reveal = (problem: Problem): void => {
    usePreferences.setState({ phonePane: 'text', maximised: undefined });
    revealProblem(session, problem);
  };

  return (
    <Card title="Worst problems" tools={<ProblemCounts problems={problems} />}>
      {worst.length === 0 && <Nothing>No errors and no warnings.</Nothing>}
      <FirstRows items={worst} most={5}>
        {({ problem, others }) => (
          <button
            type="button"
            onClick={() => reveal(problem)}
            className="flex w-full gap-2 px-4 py-1.5 text-left hover:bg-hover"
          >
            <SeverityIcon severity={problem.severity} className="mt-0.75" />
            <span className="min-w-0">
              <Message text={problem.message} />
              <span className="flex gap-1.5 text-xs text-muted">
                <FilePath path={problem.file} />
                {others.length > 0 && (
                  <span className="shrink-0">and {digitsOf(others.length)} more like it</span>
                )}
              </span>
            </span>
          </button>
        )}
      </FirstRows>
    </Card>
  );
}
