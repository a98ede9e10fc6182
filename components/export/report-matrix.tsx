import clsx from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import { targetsNamed } from '@/lib/core/clients/targets';
import type { ReportRow } from '@/lib/core/export/export-targets';
import { gravest, STATUSES } from '@/lib/core/formats/exporting/output';
import { Button } from '../ui/button';
import { ReportRows, StatusMark } from '../ui/report-rows';

const PAGE = 100;

/** The report by role and then by target. Roles with a widening come first. */
function groupReport(
  report: readonly ReportRow[],
): [role: string, cells: Map<string, ReportRow[]>][] {
  const roles = new Map<string, Map<string, ReportRow[]>>();
  for (const row of [
    ...report.filter(({ status }) => status === 'widened'),
    ...report.filter(({ status }) => status !== 'widened'),
  ]) {
    const cells = roles.get(row.role) ?? new Map<string, ReportRow[]>();
    roles.set(row.role, cells.set(row.target, [...(cells.get(row.target) ?? []), row]));
  }
  return [...roles];
}

function Cell({
  rows,
  current,
  onPick,
}: {
  rows: ReportRow[];
  current: boolean;
  onPick: () => void;
}): ReactNode {
  const amounts = STATUSES.map(
    (status) => [status, rows.filter((row) => row.status === status).length] as const,
  ).filter(([, amount]) => amount > 0);
  const widened = gravest(rows.map(({ status }) => status)) === 'widened';
  return (
    <button
      type="button"
      aria-pressed={current}
      aria-label={amounts.map(([status, amount]) => `${amount} ${status}`).join(', ')}
      onClick={onPick}
      className={clsx(
        'flex h-8 w-full items-center gap-2 px-2 aria-pressed:shadow-[inset_0_0_0_1.5px_var(--color-accent)]',
        widened ? 'bg-error-soft' : 'hover:bg-hover',
      )}
    >
      {amounts.toReversed().map(([status, amount]) => (
        <StatusMark key={status} status={status}>
          {amount}
        </StatusMark>
      ))}
    </button>
  );
}

export function ReportMatrix({ report }: { report: readonly ReportRow[] }): ReactNode {
  const roles = useMemo(() => groupReport(report), [report]);
  const targets = useMemo(
    () => targetsNamed([...new Set(report.map(({ target }) => target))]),
    [report],
  );
  const [picked, setPicked] = useState<{ role: string; target: string }>();
  const [shown, setShown] = useState(PAGE);
  const [firstCell = []] = roles[0]?.[1].values() ?? [];
  const rows =
    roles.find(([role]) => role === picked?.role)?.[1].get(picked?.target ?? '') ?? firstCell;

  return (
    <div className="flex shrink-0 overflow-hidden rounded-lg border max-md:flex-col md:h-80">
      <div className="min-w-0 flex-1 overflow-auto max-md:max-h-48">
        <table
          aria-label="Report"
          className="w-full border-separate border-spacing-0 text-left text-sm whitespace-nowrap [&_td]:border-b [&_th]:border-b"
        >
          <thead className="sticky top-0 z-10 bg-canvas">
            <tr className="h-8 [&_th]:px-2 [&_th]:font-medium">
              <th className="sticky left-0 bg-canvas">Role</th>
              {targets.map(({ id, label }) => (
                <th key={id}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {roles.slice(0, shown).map(([role, cells]) => (
              <tr key={role}>
                <th
                  scope="row"
                  className="sticky left-0 max-w-44 truncate bg-surface px-2 font-normal"
                >
                  {role}
                </th>
                {targets.map(({ id }) => {
                  const cell = cells.get(id);
                  return (
                    <td key={id}>
                      {cell && (
                        <Cell
                          rows={cell}
                          current={cell === rows}
                          onPick={() => setPicked({ role, target: id })}
                        />
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {roles.length > shown && (
          <Button variant="link" className="m-1" onClick={() => setShown(shown + PAGE)}>
            Show more of the {roles.length} roles
          </Button>
        )}
      </div>
      <div
        tabIndex={0}
        className="overflow-auto max-md:max-h-64 max-md:border-t md:w-80 md:border-l"
      >
        <p className="sticky top-0 truncate border-b bg-canvas px-3 text-sm leading-8 font-medium">
          {rows[0]?.role} for {targets.find(({ id }) => id === rows[0]?.target)?.label}
        </p>
        <ReportRows rows={rows} />
      </div>
    </div>
  );
}
