import type { Analysis } from '../../language/analysis';
import { answersTo, holdingIn } from './answers';
import { cellReaderOf, plainCell, restCellOf } from './cells';
import { chooseColumns, toolsOf } from './columns';
import { Delegation } from './delegation';
import { subjectsOf, type Subject } from './subjects';
import type { Cell, Column, Matrix, MatrixQuery, Row } from './types';

const UNKNOWN = plainCell('unknown');
const INAPPLICABLE = plainCell('inapplicable');

function cellsOf(subject: Subject, columns: readonly Column[], shown: Set<string>): Cell[] {
  const { grants, standing } = subject;
  if (!grants) return columns.map(() => (standing === 'unknown' ? UNKNOWN : INAPPLICABLE));
  const read = cellReaderOf(grants);
  return columns.map(({ tool, group }) => {
    const cell = group === 'rest' ? restCellOf(grants, shown) : read(tool);
    // An abstract role shows the limits that it passes on. Where it sets none, it can do nothing.
    const setsNoLimit = standing === 'abstract' && cell.state === 'unrestricted';
    return setsNoLimit ? { ...cell, state: 'inapplicable' } : cell;
  });
}

function addVias(
  rows: Map<Subject, Row>,
  columns: readonly Column[],
  delegation: Delegation,
): void {
  for (const index of columns.keys()) {
    const gains = delegation.gains((subject) =>
      holdingIn(rows.get(subject)?.cells[index] ?? UNKNOWN),
    );
    for (const [subject, row] of rows) row.vias.push(gains.get(subject));
  }
}

/** Every role against the tools, from effective roles. */
export function permissionMatrix(analysis: Analysis, query: MatrixQuery): Matrix {
  const subjects = subjectsOf(analysis);
  const tools = toolsOf(subjects);
  const columns = chooseColumns(tools, query);
  const shown = new Set(columns.filter(({ group }) => group !== 'rest').map(({ tool }) => tool));
  const delegation = query.delegated ? new Delegation(subjects) : undefined;
  const answers = query.question && answersTo(query.question, subjects, delegation);

  const rows = new Map<Subject, Row>();
  for (const subject of subjects) {
    const { id, name, client, standing, fault } = subject;
    const cells = cellsOf(subject, columns, shown);
    rows.set(subject, {
      id,
      name,
      client,
      standing,
      fault,
      cells,
      vias: [],
      answer: answers?.get(subject),
    });
  }
  if (delegation) addVias(rows, columns, delegation);

  return {
    query,
    columns,
    rows: [...rows.values()].filter(({ answer }) => !answers || answer),
    tools,
    agents: subjects.filter(({ takesWork }) => takesWork).length,
  };
}
