import { count, quote } from '@/lib/core/document/wording';
import type { Widening } from '@/lib/core/review/changes/try-edit';

/** A sentence to follow the news of an edit, or nothing if the edit widened no role. */
export function wideningNote(widenings: readonly Widening[]): string {
  const [first, ...rest] = widenings;
  if (!first) return '';
  const others = new Set(rest.map(({ name }) => name).filter((name) => name !== first.name));
  const whom =
    quote(first.name) + (others.size > 0 ? ` and ${count(others.size, 'more role')}` : '');
  const own = widenings.filter(({ name }) => name === first.name).map(({ detail }) => detail);
  const more = own.length > 2 ? [`And ${own.length - 2} more.`] : [];
  return [
    ` ${whom} ${others.size > 0 ? 'gain' : 'gains'} access.`,
    ...own.slice(0, 2),
    ...more,
  ].join(' ');
}
