'use client';

import { ChevronDown, ChevronUp, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProblemsPanel } from '@/components/problems/problems-panel';
import { StrictnessSwitch } from '@/components/problems/strictness-switch';
import { SeverityIcon } from '../ui/severity';
import { useProblems } from '../ui/use-problems';
import { ViewBoundary } from '../ui/view-boundary';
import { count } from '@/lib/core/document/wording';
import { useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { useFocusRescue } from './use-focus-rescue';

const SEVERITIES = [
  ['error', 'error'],
  ['warning', 'warning'],
  ['info', 'hint'],
] as const;

function Tally(): ReactNode {
  const problems = useProblems();
  const items = useWorkspace((state) => state.roles.filter(({ item }) => item !== 'file').length);
  const noun = useWorkspace((state) =>
    state.roles.every(({ isRole }) => isRole) ? 'role' : 'item',
  );
  if (items === 0 && problems.length === 0) return <span className="text-muted">Problems</span>;
  if (problems.length === 0)
    return (
      <span className="flex items-center gap-1.5 text-muted">
        <CircleCheck className="text-good" />
        No problems in {count(items, noun)}
      </span>
    );
  return SEVERITIES.map(([severity, word]) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return (
      length > 0 && (
        <span key={severity} className="flex items-center gap-1.5">
          <span aria-hidden>
            <SeverityIcon severity={severity} />
          </span>
          {count(length, word)}
        </span>
      )
    );
  });
}

/** The count of problems, which opens into their list. Toasts appear in the rest of the bar. */
export function StatusBar(): ReactNode {
  const isOpen = usePreferences((preferences) => preferences.showsProblems);
  const body = useFocusRescue();
  return (
    <section aria-label="Problems" data-pane="problems" className="flex shrink-0 flex-col border-t">
      <div
        ref={body}
        tabIndex={-1}
        data-pane-body
        hidden={!isOpen}
        className="flex h-[min(12.5rem,26dvh)] flex-col border-b outline-none"
      >
        {isOpen && (
          <ViewBoundary>
            <ProblemsPanel />
          </ViewBoundary>
        )}
      </div>
      <div className="flex h-9 items-center gap-2 bg-canvas px-1.5 text-sm">
        <button
          type="button"
          aria-expanded={isOpen}
          title={isOpen ? 'Hide the problems' : 'Show the problems'}
          onClick={() => usePreferences.setState({ showsProblems: !isOpen })}
          className="flex h-7 items-center gap-3 rounded-md px-2 font-medium hover:bg-hover"
        >
          <Tally />
          {isOpen ? <ChevronDown className="text-muted" /> : <ChevronUp className="text-muted" />}
        </button>
        <StrictnessSwitch />
      </div>
    </section>
  );
}
