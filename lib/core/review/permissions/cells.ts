import { accessTo, type Access } from '../../permissions/access';
import { ANYTHING } from '../../permissions/overlaps';
import { isLooser, type Answer, type Policy, type Rule } from '../../permissions/policy';
import { columnToolOf } from './columns';
import type { Cell, CellState, Grade, Reason, Row } from './types';

export function plainCell(state: CellState, reasons: Reason[] = []): Cell {
  return { state, only: [], except: [], asked: [], approved: [], reasons };
}

const EFFECTS = { allow: 'allows', ask: 'asks', deny: 'denies' } as const;

function reasonOf({ entry = '', note, answer, lack, origin }: Rule): Reason {
  if (lack === 'unlisted') return { effect: 'omits', origin };
  return note === undefined
    ? { effect: EFFECTS[answer], entry, origin }
    : { effect: 'note', note, origin };
}

function formsWith({ exceptions }: Access, ...answers: Answer[]): string[] {
  return [
    ...new Set(
      exceptions.flatMap(({ rule, answer }) =>
        answers.includes(answer) ? (rule.entry ?? []) : [],
      ),
    ),
  ];
}

function cellFor(access: Access): Cell {
  const { answer, because, exceptions } = access;
  const except = formsWith(access, 'deny');
  const only = answer === 'deny' ? formsWith(access, 'allow', 'ask') : [];
  const isClosed = answer === 'deny' && only.length === 0;
  const differing = exceptions.filter((one) =>
    isClosed ? isLooser(one.answer, answer) : one.answer !== answer || answer === 'deny',
  );
  const rules = [...(only.length > 0 ? [] : because), ...differing.map(({ rule }) => rule)];
  const reasons = [...new Set(rules)]
    .sort((a, b) => Number(a.answer === 'deny') - Number(b.answer === 'deny'))
    .map((rule) =>
      reasonOf(
        because.includes(rule) || !rule.note
          ? rule
          : { ...rule, note: `For some calls: ${rule.note}` },
      ),
    );

  if (isClosed) return plainCell(because[0]?.lack ?? 'denied', reasons);
  if (answer === 'ask')
    return { ...plainCell('asks', reasons), except, approved: formsWith(access, 'allow') };
  const asked = formsWith(access, 'ask');
  if (only.length + except.length + asked.length > 0)
    return { ...plainCell('limited', reasons), only, except, asked };
  const isNamed = because.some(({ origin, entry }) => origin && entry !== '*');
  return plainCell(isNamed ? 'allowed' : 'unrestricted', reasons);
}

const known = new WeakMap<Policy, Map<string, Cell>>();

/** Remembered for as long as the policy is. */
export function cellOf(policy: Policy, tool: string): Cell {
  const cells = known.get(policy) ?? new Map<string, Cell>();
  const cell = cells.get(tool) ?? cellFor(accessTo(policy, tool));
  known.set(policy, cells.set(tool, cell));
  return cell;
}

/** Sums up the tools that are not `shown`. */
export function restCellOf(policy: Policy, shown: ReadonlySet<string>): Cell {
  const hidden = policy.layers
    .flat()
    .filter(
      ({ entry }) => entry !== undefined && entry !== '*' && !shown.has(columnToolOf(entry) ?? '*'),
    );
  const isUsable = ({ tools }: Rule): boolean =>
    tools.some((tool) => holdingIn(cellOf(policy, tool)));
  const granting = hidden.filter((rule) => rule.answer !== 'deny' && isUsable(rule));
  const denying = hidden.filter(({ answer }) => answer === 'deny');
  const entriesOf = (rules: Rule[]): string[] => [
    ...new Set(rules.flatMap(({ entry }) => entry ?? [])),
  ];

  const usual = cellOf(policy, ANYTHING);
  const isLimited = !holdingIn(usual) && granting.length > 0;
  const reasons = [...(isLimited ? [] : usual.reasons), ...[...granting, ...denying].map(reasonOf)];
  if (isLimited)
    return {
      ...plainCell('limited', reasons),
      only: entriesOf(granting),
      except: entriesOf(denying),
    };
  return { ...usual, reasons, except: holdingIn(usual) ? entriesOf(denying) : [] };
}

/** How much of something a role has by itself. */
export interface Holding {
  grade: Grade;
  /** For a limited one, a text that tells its part from other parts. */
  extent?: string;
}

const CLOSED: readonly CellState[] = ['denied', 'unlisted', 'absent', 'inapplicable'];

export function holdingIn({ state, only, except }: Cell): Holding | undefined {
  if (state === 'unknown') return { grade: 'unknown' };
  if (CLOSED.includes(state)) return undefined;
  if (only.length + except.length === 0) return { grade: 'full' };
  return { grade: 'limited', extent: JSON.stringify([only, except]) };
}

/** Whether two cells give the same answers, for whatever reasons. */
export function sameAnswers(first: Cell, second: Cell): boolean {
  const answersIn = (cell: Cell): string => {
    const { state, only, except, asked, approved } = cell;
    return holdingIn(cell)
      ? JSON.stringify([
          state === 'asks',
          ...[only, except, asked, approved].map((forms) => forms.toSorted()),
        ])
      : '';
  };
  return answersIn(first) === answersIn(second);
}

/** A row's cell in the client that is compared with, if it gives other answers. */
export function differingCell({ cells, compared }: Row, index: number): Cell | undefined {
  const [own, other] = [cells[index], compared?.[index]];
  return own && other && !sameAnswers(own, other) ? other : undefined;
}
