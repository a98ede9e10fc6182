import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import { withoutSecrets } from '@/lib/core/document/secrets';
import type { CellState, Matrix } from '@/lib/core/review/permissions/types';
import { columnTitle, STATE_LABELS, stateText } from '@/lib/core/review/permissions/wording';

/** Short enough for a cell, and so with no need of a legend. */
const WORDS: Record<CellState, string> = {
  unrestricted: 'yes',
  allowed: 'yes',
  limited: 'in part',
  asks: 'asks',
  denied: 'denied',
  unlisted: 'no',
  absent: '–',
  unknown: 'unknown',
  inapplicable: '',
};

const LONGEST_HINT = 160;

export function PermissionsSection({ matrix: { columns, rows } }: { matrix: Matrix }): ReactNode {
  const agents = rows.filter(({ standing }) => standing === 'agent' || standing === 'unknown');
  if (agents.length === 0) return <p>There is no agent.</p>;
  return (
    <>
      <p className="muted">
        What each agent may use in its own client. ↳ marks what it can have done by another agent,
        and – a tool that the client lacks.
      </p>
      <div className="wide" tabIndex={0} role="group" aria-label="Who can do what">
        <table className="matrix">
          <thead>
            <tr>
              <th>Agent</th>
              {columns.map((column) => (
                <th key={column.tool}>{columnTitle(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {agents.map(({ id, name, client, cells, vias }) => (
              <tr key={id} data-found>
                <th scope="row">
                  {name} <span className="muted">{clientById(client)?.label}</span>
                </th>
                {cells.map((cell, index) => {
                  const isPartial = stateText(cell) !== STATE_LABELS[cell.state];
                  const hint = isPartial
                    ? withoutSecrets(stateText(cell)).slice(0, LONGEST_HINT)
                    : undefined;
                  return (
                    <td key={index} className={cell.state} title={hint}>
                      {WORDS[cell.state] + (vias[index] ? ' ↳' : '')}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
