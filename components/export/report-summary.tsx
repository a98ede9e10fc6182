import clsx from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import { targetsNamed } from '@/lib/core/clients/targets';
import { count, digitsOf, someNames } from '@/lib/core/document/wording';
import {
  FATES,
  fatesByTarget,
  groupRows,
  type Fate,
  type ItemFate,
  type ReportRow,
  type RowGroup,
} from '@/lib/core/export/report';
import { STATUSES } from '@/lib/core/formats/exporting/output';
import { fieldInWords } from '../ui/field-words';
import { Message } from '../ui/message';
import { STATUS_WORDS, StatusMark } from '../ui/report-rows';
import { VirtualList } from '../ui/virtual-list';

const FATE_IDS = Object.keys(FATES) as Fate[];
const MOST_NAMES = 8;

/** What there is to say of some items, the gravest first. Of those that just arrive, their names. */
function groupsFor(items: readonly ItemFate[]): RowGroup[] {
  const rows = items.flatMap(({ fate, rows: [first, ...others] }): ReportRow[] => {
    if (!first) return [];
    if (fate === 'arrives')
      return [{ ...first, field: '$', detail: first.field === '$' ? first.detail : '' }];
    return [first, ...others].filter(({ status }) => status !== 'kept');
  });
  return groupRows(rows).sort(
    (a, b) =>
      STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status) || b.names.length - a.names.length,
  );
}

function GroupRow({
  group: { status, item, field, detail, names },
}: {
  group: RowGroup;
}): ReactNode {
  // Whoever is asked to accept a widening must see all that it touches.
  const shown = someNames(names, status === 'widened' ? Infinity : MOST_NAMES);
  return (
    <div className={clsx('border-b px-3 py-1.5 text-sm', status === 'widened' && 'bg-error-soft')}>
      <div className="flex items-center gap-2">
        <span className="shrink-0 font-medium">
          {count(
            names.length,
            item === 'settings' || item === 'instructions' ? 'file' : (item ?? 'role'),
          )}
        </span>
        <span className="mr-auto truncate font-mono text-muted">{fieldInWords(field)}</span>
        <StatusMark status={status}>{STATUS_WORDS[status]}</StatusMark>
      </div>
      <p>
        <Message text={detail} />
      </p>
      <p className="wrap-anywhere text-muted">{shown.replaceAll('`', '')}</p>
    </div>
  );
}

/** For each client, what arrives, changes, stays behind and gains access. A total shows its rows. */
export function ReportSummary({ report }: { report: readonly ReportRow[] }): ReactNode {
  const byTarget = useMemo(() => fatesByTarget(report), [report]);
  const totals = [...byTarget].flatMap(([target, items]) =>
    FATE_IDS.map((fate) => ({ target, fate, items: items.filter((item) => item.fate === fate) })),
  );
  const [picked, setPicked] = useState<{ target: string; fate: Fate }>();
  const filled = totals.filter(({ items }) => items.length > 0);
  const worst = FATE_IDS.toReversed().flatMap((fate) =>
    filled.filter((total) => total.fate === fate),
  )[0];
  const current =
    filled.find(({ target, fate }) => target === picked?.target && fate === picked.fate) ?? worst;

  return (
    <div className="flex shrink-0 flex-col overflow-hidden rounded-lg border">
      <table aria-label="Report" className="w-full table-fixed text-sm">
        <thead className="bg-canvas text-muted">
          <tr className="h-8 *:px-3 *:text-right *:font-normal max-sm:*:px-1.5">
            <th className="text-left!">Items that</th>
            {FATE_IDS.map((fate) => (
              <th key={fate}>{FATES[fate]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {targetsNamed([...byTarget.keys()]).map(({ id, label }) => (
            <tr key={id} className="border-t">
              <th scope="row" className="truncate px-3 text-left font-medium max-sm:px-1.5">
                {label}
              </th>
              {totals
                .filter(({ target }) => target === id)
                .map((total) => (
                  <td key={total.fate} className="p-0">
                    <button
                      type="button"
                      disabled={total.items.length === 0}
                      aria-label={`${label}: ${total.items.length} ${FATES[total.fate]}`}
                      aria-pressed={total === current}
                      onClick={() => setPicked(total)}
                      className={clsx(
                        'h-8 w-full px-3 text-right font-medium tabular-nums enabled:hover:bg-hover disabled:font-normal disabled:text-muted aria-pressed:shadow-[inset_0_0_0_1.5px_var(--color-accent)]',
                        total.fate === 'gains' && 'text-error',
                      )}
                    >
                      {digitsOf(total.items.length)}
                    </button>
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="flex h-64 flex-col border-t">
        <VirtualList
          key={`${current?.target} ${current?.fate}`}
          focusable
          label="Rows"
          items={groupsFor(current?.items ?? [])}
          rowHeight={72}
          keyOf={(_, index) => index}
        >
          {(group) => <GroupRow group={group} />}
        </VirtualList>
      </div>
    </div>
  );
}
