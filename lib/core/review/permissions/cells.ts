import { accessTo, usableForms } from '../../tools/access';
import { covers, isCovered, narrowTo, overlaps } from '../../tools/algebra';
import { columnToolOf } from './columns';
import type { Entry, Grants } from './grants';
import type { Cell, CellState, Reason } from './types';

export function plainCell(state: CellState, reasons: Reason[] = []): Cell {
  return { state, only: [], except: [], reasons };
}

function reasonsFrom(effect: 'allows' | 'denies', entries: readonly Entry[]): Reason[] {
  return entries.map((entry) => ({ effect, ...entry }));
}

function textsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ entry }) => entry);
}

/** The farthest list without the tool decides, since no descendant can add to it. */
function unlistedCell({ lists }: Grants, tool: string, denials: readonly Entry[]): Cell {
  const list = lists.find(({ tools }) => narrowTo(tool, tools).length === 0);
  if (!list && denials.length > 0) return plainCell('denied', reasonsFrom('denies', denials));
  const deciding = list ? [list] : lists;
  return plainCell(
    'unlisted',
    deciding.map(({ origin }) => ({ effect: 'omits', origin })),
  );
}

export function cellOf(grants: Grants, tool: string): Cell {
  const { limits } = grants;
  const access = accessTo(limits, tool);
  const denials = grants.denied.filter(({ entry }) => overlaps(entry, tool));
  if (access === 'denied') {
    const whole = denials.filter(({ entry }) => covers(entry, tool));
    return plainCell('denied', reasonsFrom('denies', whole));
  }

  const allowances = grants.allowed.filter(
    ({ entry }) => overlaps(entry, tool) && !isCovered(entry, limits.denied ?? []),
  );
  if (access === 'unlisted' && allowances.length === 0) return unlistedCell(grants, tool, denials);
  return {
    // A pattern such as `mcp__*__search` gives a part of a server without being a form of it.
    state: access === 'unlisted' ? 'limited' : access,
    only: usableForms(limits, tool).includes(tool) ? [] : textsOf(allowances),
    except: textsOf(denials),
    reasons: [...reasonsFrom('allows', allowances), ...reasonsFrom('denies', denials)],
  };
}

/** Sums up the tools that are not `shown`. */
export function restCellOf(grants: Grants, shown: ReadonlySet<string>): Cell {
  const { allowed, denied = [] } = grants.limits;
  const isHidden = ({ entry }: Entry): boolean => !shown.has(columnToolOf(entry) ?? '*');
  const denials = grants.denied.filter(isHidden);
  const allowances = grants.allowed.filter(
    (allowance) => isHidden(allowance) && !isCovered(allowance.entry, denied),
  );
  const reasons = [...reasonsFrom('allows', allowances), ...reasonsFrom('denies', denials)];
  const except = textsOf(denials);

  if (denied.includes('*')) return plainCell('denied', reasons);
  if (!allowed || allowed.includes('*'))
    return { state: 'unrestricted', only: [], except, reasons };
  if (allowances.length > 0)
    return { state: 'limited', only: textsOf(allowances), except, reasons };
  const omissions = grants.lists
    .slice(-1)
    .map(({ origin }): Reason => ({ effect: 'omits', origin }));
  return plainCell('unlisted', [...omissions, ...reasons]);
}

type CellReader = (tool: string) => Cell;

/** All the tools that a role says nothing of come out alike, so they share one cell. */
function createReader(grants: Grants): CellReader {
  const written = [...grants.lists.flatMap(({ tools }) => tools), ...textsOf(grants.denied)];
  const named = new Set(written.map(columnToolOf));
  const hasPattern = named.has(undefined);
  const cells = new Map<string | undefined, Cell>();
  return (tool) => {
    const key = hasPattern || named.has(tool) ? tool : undefined;
    const cell = cells.get(key) ?? cellOf(grants, tool);
    cells.set(key, cell);
    return cell;
  };
}

const readers = new WeakMap<Grants, CellReader>();

/** `cellOf`, remembered for as long as the role stays the same. */
export function cellReaderOf(grants: Grants): CellReader {
  const reader = readers.get(grants) ?? createReader(grants);
  readers.set(grants, reader);
  return reader;
}
