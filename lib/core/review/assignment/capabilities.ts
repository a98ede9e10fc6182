import { mplpRoleSchema } from '@/schemas';
import { listAt, textAt, type Value } from '../../document/value';
import { schemaAt } from '../../schema/schema-at';

export interface Capability {
  id: string;
  name: string;
  category?: string;
  description?: string;
}

export interface RoleQuery {
  /** Part of a capability's id, name or description. */
  capability?: string;
  category?: string;
}

export const CATEGORIES: readonly string[] =
  schemaAt(mplpRoleSchema, ['capabilities', 0, 'category'])?.enum ?? [];

/** One spelling for `API design`, `api-design` and `api_design`. Other signs count, as in `C++`. */
export function plainSpelling(text: string): string {
  const spaced = text.normalize('NFKC').replace(/[\s_-]+/g, ' ');
  return spaced.trim().toLowerCase();
}

/** `mplp` is an MPLP role or an OSSA role's `extensions.mplp`, where any field may be absent. */
export function capabilitiesOf(mplp: Value | undefined): Capability[] {
  return listAt(mplp, ['capabilities']).flatMap((entry) => {
    const [id, name, category, description] = [
      'capabilityId',
      'name',
      'category',
      'description',
    ].map((key) => textAt(entry, [key]) || undefined);
    const label = name ?? id ?? description ?? category;
    return label === undefined ? [] : { id: id ?? label, name: label, category, description };
  });
}

/** Whether one capability meets the whole query. An empty query finds every role. */
export function meetsQuery(capabilities: readonly Capability[], query: RoleQuery): boolean {
  const sought = plainSpelling(query.capability ?? '');
  if (sought === '' && !query.category) return true;
  return capabilities.some(
    ({ id, name, description = '', category }) =>
      (!query.category || category === query.category) &&
      [id, name, description].some((text) => plainSpelling(text).includes(sought)),
  );
}
