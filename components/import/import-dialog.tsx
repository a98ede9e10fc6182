import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { count } from '@/lib/core/document/wording';
import type { ImportPlan } from '@/lib/core/import/plan-import';
import type { ImportStatus } from '@/lib/core/import/types';
import { rolesIn, type ImportJob } from '@/lib/store/import-job';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { FileProgress } from '../ui/progress';
import { attempt } from '../ui/toasts';
import { VirtualList } from '../ui/virtual-list';
import { ClashRow } from './clash-row';
import { EntryRow } from './entry-row';

type Tab = 'all' | 'clashes' | ImportStatus;

/** What needs a look comes first. */
const STATUSES: ImportStatus[] = ['failed', 'repaired', 'skipped', 'imported'];

function Report({
  job,
  plan: { entries, clashes },
}: {
  job: ImportJob;
  plan: ImportPlan;
}): ReactNode {
  const decisions = useStore(job.store, (state) => state.decisions);
  const [tab, setTab] = useState<Tab>('all');
  const withStatus = (status: Tab): ImportPlan['entries'] =>
    entries
      .filter((entry) => entry.status === status)
      .sort((a, b) => Math.sign(b.notes.length) - Math.sign(a.notes.length));
  const tabs: [Tab, string, number][] = [
    ['all', count(entries.length, 'file'), 1],
    ...STATUSES.map((status): [Tab, string, number] => [
      status,
      `${withStatus(status).length} ${status}`,
      withStatus(status).length,
    ]),
    ['clashes', count(clashes.length, 'name clash', 'name clashes'), clashes.length],
  ];

  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        {tabs
          .filter(([id, , amount]) => amount > 0 || id === tab)
          .map(([id, label]) => (
            <Button
              key={id}
              aria-pressed={id === tab}
              onClick={() => setTab(id)}
              className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
            >
              {label}
            </Button>
          ))}
      </div>
      <div className="flex h-104 min-h-40 flex-col overflow-hidden rounded-lg border">
        {tab === 'clashes' ? (
          <VirtualList
            key={tab}
            label="Name clashes"
            items={clashes}
            rowHeight={92}
            keyOf={({ key }) => key}
          >
            {(clash) => (
              <ClashRow
                clash={clash}
                decision={decisions[clash.key]}
                onDecide={(decision) => attempt(() => job.decide({ [clash.key]: decision }))}
              />
            )}
          </VirtualList>
        ) : (
          <VirtualList
            key={tab}
            focusable
            label="Files"
            items={(tab === 'all' ? STATUSES : [tab]).flatMap(withStatus)}
            rowHeight={40}
            keyOf={(_, index) => index}
          >
            {(entry) => <EntryRow entry={entry} />}
          </VirtualList>
        )}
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
