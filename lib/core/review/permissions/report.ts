import type { Analysis } from '../../language/analysis';
import { parseDocumentId } from '../../language/document-id';
import type { Answer } from '../../permissions/policy';
import { cite, type Cited } from './can';
import { holdingIn } from './cells';
import type { Cell, CellState, Matrix } from './types';
import { reasonText, viaText } from './wording';

interface ReportedCell extends Pick<Cell, 'only' | 'except' | 'asked' | 'approved'> {
  /** For a call that no pattern singles out. Null where errors leave it open. */
  answer: Answer | null;
  state: CellState;
  because: Cited[];
  via?: string;
}

/** The shape of `rolesmith permissions --format json`. Programs rely on it. */
export interface PermissionsReport {
  tools: string[];
  agents: {
    name: string;
    client: string | null;
    file: string | null;
    tools: Record<string, ReportedCell>;
  }[];
}

function answerIn(cell: Cell): Answer | null {
  if (cell.state === 'unknown') return null;
  if (cell.state === 'asks') return 'ask';
  return holdingIn(cell) && cell.only.length === 0 ? 'allow' : 'deny';
}

export function permissionsReport(
  analysis: Analysis,
  { columns, rows }: Matrix,
): PermissionsReport {
  const agents = rows.map(({ id, name, client, isMain, cells, vias }) => {
    const tools = cells.map((cell, index): [string, ReportedCell] => {
      const { reasons, ...forms } = cell;
      const because = reasons.map((reason) => cite(analysis, reason.origin, reasonText(reason)));
      const via = vias[index];
      return [
        columns[index]?.tool ?? '',
        { answer: answerIn(cell), ...forms, because, via: via && viaText(via) },
      ];
    });
    return {
      name,
      client: client ?? null,
      file: isMain ? null : parseDocumentId(id).file,
      tools: Object.fromEntries(tools),
    };
  });
  return { tools: columns.map(({ tool }) => tool), agents };
}
