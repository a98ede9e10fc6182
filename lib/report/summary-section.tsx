import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { SetUpReport } from '@/lib/core/review/report';
import { groupRepeats } from '@/lib/core/workspace/repeated-problems';
import { ITEM_KIND_IDS, ITEM_KINDS, lookOfKind } from '@/lib/drawing/item-kinds';
import { Words } from './words';

const MOST_PROBLEMS = 100;

function ClientsTable({ clients }: Pick<SetUpReport, 'clients'>): ReactNode {
  const kinds = ITEM_KIND_IDS.filter((kind) => clients.some(({ items }) => items[kind]));
  if (clients.length === 0) return null;
  return (
    <div className="wide" tabIndex={0} role="group" aria-label="What each client loads">
      <table>
        <thead>
          <tr>
            <th>Client</th>
            {kinds.map((kind) => (
              <th key={kind}>{ITEM_KINDS[kind].many}</th>
            ))}
            <th>Estimated tokens at the start</th>
          </tr>
        </thead>
        <tbody>
          {clients.map(({ client, items, startTokens }) => (
            <tr key={client}>
              <th scope="row">{clientById(client)?.label}</th>
              {kinds.map((kind) => (
                <td key={kind}>{digitsOf(items[kind]?.length ?? 0)}</td>
              ))}
              <td>{digitsOf(startTokens)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function SummarySection({
  report: { graph, clients, problems },
}: {
  report: SetUpReport;
}): ReactNode {
  const present = graph.nodes.filter(
    ({ role, difference }) => role && role.item !== 'file' && difference !== 'removed',
  );
  const kinds = [...groupBy(present, ({ kind }) => lookOfKind(kind))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const bySeverity = groupBy(problems, ({ severity }) => severity);
  const [errors = [], warnings = []] = [bySeverity.get('error'), bySeverity.get('warning')];
  const rows = groupRepeats([...errors, ...warnings]);
  return (
    <>
      <ul className="figures">
        {kinds.map(([{ one, many }, { length }]) => (
          <li key={many}>
            <strong>{digitsOf(length)}</strong> {length === 1 ? one : many}
          </li>
        ))}
      </ul>
      <ClientsTable clients={clients} />
      <details className="card" open={errors.length > 0}>
        <summary>
          {count(errors.length, 'error')} and {count(warnings.length, 'warning')}
        </summary>
        <ul>
          {rows
            .slice(0, MOST_PROBLEMS)
            .map(({ problem: { severity, message, file, line }, others }, index) => (
              <li key={index} data-found>
                <span className={severity}>{severity}</span> <Words text={message} />{' '}
                <span className="muted">
                  {file}:{line}
                  {others.length > 0 && `, and ${digitsOf(others.length)} more like it`}
                </span>
              </li>
            ))}
          {rows.length > MOST_PROBLEMS && (
            <li>And {count(rows.length - MOST_PROBLEMS, 'more kind')}.</li>
          )}
        </ul>
      </details>
    </>
  );
}
