import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { groupBy } from '@/lib/core/document/grouping';
import { count } from '@/lib/core/document/wording';
import type { ImportPlan } from '@/lib/core/import/plan-import';
import type { ImportEntry } from '@/lib/core/import/types';
import { rolesIn, type ImportJob } from '@/lib/session/import-job';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { FileProgress } from '../ui/progress';
import { attempt } from '../ui/toasts';
import { VirtualList } from '../ui/virtual-list';
import { ClashRow } from './clash-row';
import { EntryRow, type Verdict } from './entry-row';

/** What needs a look comes first. */
const VERDICTS: [Verdict, many: string][] = [
  ['gains access', 'with more access than they say'],
  ['failed', 'failed'],
  ['name clash', 'with a name that is taken'],
  ['repaired', 'repaired'],
  ['imported', 'imported'],
  ['skipped', 'skipped'],
];

function Report({
  job,
  plan: { entries, clashes },
}: {
  job: ImportJob;
  plan: ImportPlan;
}): ReactNode {
  const decisions = useStore(job.store, (state) => state.decisions);
  const [filter, setFilter] = useState<Verdict>();
  const clashesOf = groupBy(clashes, ({ file }) => file);
  const verdictOf = ({ file, status, gainsAccess }: ImportEntry): Verdict => {
    if (gainsAccess) return 'gains access';
    return clashesOf.has(file) ? 'name clash' : status;
  };
  const byVerdict = groupBy(entries, verdictOf);
  const shown = VERDICTS.flatMap(([verdict]) =>
    (filter ?? verdict) === verdict
      ? (byVerdict.get(verdict) ?? []).toSorted(
          (a, b) => Math.sign(b.notes.length) - Math.sign(a.notes.length),
        )
      : [],
  );
  const filters: [Verdict | undefined, string][] = [
    [undefined, count(entries.length, 'file')],
    ...VERDICTS.flatMap(([verdict, words]): [Verdict, string][] => {
      const { length } = byVerdict.get(verdict) ?? [];
      return length > 0 || verdict === filter ? [[verdict, `${length} ${words}`]] : [];
    }),
  ];
  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        {filters.map(([verdict, label]) => (
          <Button
            key={verdict ?? 'all'}
            aria-pressed={verdict === filter}
            onClick={() => setFilter(verdict)}
            className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
          >
            {label}
          </Button>
        ))}
      </div>
      <div className="flex h-104 min-h-40 flex-col overflow-hidden rounded-lg border">
        <VirtualList
          key={filter}
          focusable
          label="Files"
          items={shown}
          rowHeight={40}
          keyOf={(_, index) => index}
        >
          {(entry) => (
            <EntryRow entry={entry} verdict={verdictOf(entry)}>
              {clashesOf.get(entry.file)?.map((clash) => (
                <ClashRow
                  key={clash.key}
                  clash={clash}
                  decision={decisions[clash.key]}
                  onDecide={(decision) => attempt(() => job.decide({ [clash.key]: decision }))}
                />
              ))}
            </EntryRow>
          )}
        </VirtualList>
      </div>
    </>
  );
}

interface ImportDialogProps {
  job: ImportJob;
  onApply: () => void;
  onCompare: () => void;
  onClose: () => void;
}

export function ImportDialog({ job, onApply, onCompare, onClose }: ImportDialogProps): ReactNode {
  const { read, total, plan } = useStore(job.store);
  const roles = plan ? rolesIn(plan) : 0;
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      {plan?.clashes.some(({ withExisting }) => withExisting) && (
        <Button onClick={onCompare}>Review as changes</Button>
      )}
      <Button variant="primary" disabled={roles === 0} onClick={onApply}>
        {roles > 0 ? `Add ${count(roles, 'role')}` : 'Add'}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title="Import"
      description="Nothing is added until you say so, and adding can be undone."
      onClose={onClose}
      footer={footer}
    >
      {!plan && <FileProgress verb="Read" done={read} total={total} />}
      {plan?.entries.length === 0 && (
        <Notice severity="warning">
          No agent, rule or role file was found. They often lie in a hidden folder, so choose the
          repository’s top folder.
        </Notice>
      )}
      {plan && plan.entries.length > 0 && <Report job={job} plan={plan} />}
    </Dialog>
  );
}
