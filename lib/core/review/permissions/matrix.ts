import { toRoleName } from '../../formats/role-name';
import type { Analysis } from '../../language/analysis';
import { Policies, policiesOf } from '../../language/permissions/policies';
import { answersTo } from './answers';
import { cellOf, holdingIn, plainCell, restCellOf } from './cells';
import { chooseColumns, toolsOf } from './columns';
import { Delegation } from './delegation';
import { clientsAmong, subjectsOf, type Subject } from './subjects';
import type { Cell, Column, Matrix, MatrixQuery, Row } from './types';

const UNKNOWN = plainCell('unknown');
const INAPPLICABLE = plainCell('inapplicable');

function cellsOf(subject: Subject, columns: readonly Column[], shown: Set<string>): Cell[] {
  const { policy, standing } = subject;
  if (!policy) return columns.map(() => (standing === 'unknown' ? UNKNOWN : INAPPLICABLE));
  return columns.map(({ tool, group }) => {
    const cell = group === 'rest' ? restCellOf(policy, shown) : cellOf(policy, tool);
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

/** Finds an agent in another client: the file of its name that is written for that one, or else the same file. */
function counterpartsIn(
  policies: Policies,
  client: string,
): (subject: Subject) => Subject | undefined {
  const keyOf = ({ name, place }: Subject): string => `${place}\0${toRoleName(name)}`;
  const others = subjectsOf(policies, client).filter(({ takesWork }) => takesWork);
  const byId = new Map(others.map((other) => [other.id, other]));
  const byName = new Map(
    others.flatMap((other) => (other.client === client ? [[keyOf(other), other] as const] : [])),
  );
  return (subject) =>
    (subject.client === client ? undefined : byName.get(keyOf(subject))) ?? byId.get(subject.id);
}

/** Every agent against the tools. */
export function permissionMatrix(analysis: Analysis, query: MatrixQuery): Matrix {
  const policies = policiesOf(analysis);
  const subjects = subjectsOf(policies, query.client);
  const counterpartOf =
    query.versus === undefined ? undefined : counterpartsIn(policies, query.versus);
  const tools = toolsOf(subjects);
  const columns = chooseColumns(tools, query);
  const shown = new Set(columns.filter(({ group }) => group !== 'rest').map(({ tool }) => tool));
  const delegation = query.delegated ? new Delegation(subjects) : undefined;
  const answers = query.question && answersTo(query.question, subjects, delegation);

  const rows = new Map<Subject, Row>();
  for (const subject of subjects) {
    const { id, name, runsIn, isMain, standing, fault } = subject;
    const other = counterpartOf?.(subject);
    const cells = cellsOf(subject, columns, shown);
    rows.set(subject, {
      id,
      name,
      client: runsIn ?? subject.client,
      isMain,
      standing,
      fault,
      cells,
      vias: [],
      answer: answers?.get(subject),
      compared:
        counterpartOf && subject.takesWork
          ? other
            ? cellsOf(other, columns, shown)
            : null
          : undefined,
    });
  }
  if (delegation) addVias(rows, columns, delegation);

  return {
    query,
    columns,
    rows: [...rows.values()].filter(({ answer }) => !answers || answer),
    tools,
    agents: subjects.filter(({ takesWork, isMain }) => takesWork && !isMain).length,
    clients: clientsAmong(query.client === undefined ? subjects : subjectsOf(policies)),
  };
}
