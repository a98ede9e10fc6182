import { sql, type Expression, type SqlBool } from 'kysely';
import { plainSpelling } from '@/lib/core/review/assignment/capabilities';
import { usableForms } from '@/lib/core/tools/access';
import type { ToolLimits } from '@/lib/core/tools/algebra';
import { BUILT_IN_TOOLS } from '@/lib/core/tools/tool-name';
import type { Database, Tables } from '../database/tables';
import type { Card } from './card';

export const PAGE_SIZE = 30;
export const LONGEST_QUERY = 200;

export interface Query {
  q?: string;
  label?: string;
  capability?: string;
  tool?: string;
  /** From 1. */
  page?: number;
}

export interface Results {
  roles: Card[];
  total: number;
  page: number;
  pages: number;
}

type Column = 'words' | 'labels' | 'capabilities';

/** Case is folded here, because SQLite and PostgreSQL fold it differently. */
function folded(text: string): string {
  return plainSpelling(text.replace(/[\p{Cc}\p{Cs}]/gu, ' '));
}

/** Each item stands between line breaks, so that a pattern can ask for a whole one. */
function itemised(items: readonly string[]): string {
  return `\n${items.map(folded).join('\n')}\n`;
}

export function searchColumns(card: Card): Pick<Tables['roles'], Column | 'limits' | 'card'> {
  const capabilities = card.capabilities.flatMap(({ id, name, category, description }) =>
    [id, name, category, description].filter((text) => text !== undefined),
  );
  return {
    words: itemised([card.name, card.description ?? '']),
    labels: itemised(card.labels),
    capabilities: itemised(capabilities),
    limits: JSON.stringify(card.limits),
    card: JSON.stringify(card),
  };
}

function holds(column: Column, part: string): Expression<SqlBool> {
  const pattern = `%${part.replace(/[!%_]/g, '!$&')}%`;
  return sql<SqlBool>`${sql.ref(column)} like ${pattern} escape '!'`;
}

/** A label is found whole, by its key, or by its value. */
function hasLabel(label: string): Expression<SqlBool> {
  const forms = [`\n${label}\n`, `\n${label}=`, `=${label}\n`];
  const tests = forms.map((form) => holds('labels', form));
  return sql<SqlBool>`(${sql.join(tests, sql` or `)})`;
}

function conditionsOf({ q = '', label = '', capability = '' }: Query): Expression<SqlBool>[] {
  const words = folded(q).split(' ').filter(Boolean);
  const conditions = words.map((word) => holds('words', word));
  if (folded(label)) conditions.push(hasLabel(folded(label)));
  if (folded(capability)) conditions.push(holds('capabilities', folded(capability)));
  return conditions;
}

/** `bash` would otherwise be a tool of its own, which only unrestricted roles have. */
function properlySpelt(tool: string): string {
  const isMeant = (name: string) => (known: string) => known.toLowerCase() === name.toLowerCase();
  return tool.trim().replace(/^\w+/, (name) => BUILT_IN_TOOLS.find(isMeant(name)) ?? name);
}

/** Sorted here rather than in SQL, where the order would depend on the database's collation. */
function inOrder(names: readonly string[], sought: string): string[] {
  const rank = (name: string): number => {
    if (folded(name) === sought) return 0;
    return folded(name).includes(sought) ? 1 : 2;
  };
  const keyed = names.map((name) => ({ name, key: `${rank(name)}${name.toLowerCase()}\n${name}` }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ name }) => name);
}

/** Searches the latest version of each role. All parts of the query must hold. */
export async function search(database: Database, query: Query): Promise<Results> {
  const { q = '', page = 1 } = query;
  const tool = properlySpelt(query.tool ?? '');
  const rows = await database
    .selectFrom('roles')
    .select(['name', 'limits'])
    .where((row) => row.and(conditionsOf(query)))
    .execute();
  const canUse = (limits: string): boolean =>
    tool === '' || usableForms(JSON.parse(limits) as ToolLimits, tool).length > 0;
  const names = rows.filter(({ limits }) => canUse(limits)).map(({ name }) => name);

  const shown = inOrder(names, folded(q)).slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const paging = { total: names.length, page, pages: Math.ceil(names.length / PAGE_SIZE) };
  if (shown.length === 0) return { roles: [], ...paging };
  const cards = await database
    .selectFrom('roles')
    .select(['name', 'card'])
    .where('name', 'in', shown)
    .execute();
  cards.sort((a, b) => shown.indexOf(a.name) - shown.indexOf(b.name));
  return { roles: cards.map(({ card }) => JSON.parse(card) as Card), ...paging };
}
