import { joinWords, quote } from '@/lib/core/document/wording';

/** The first few names for a message, and how many it leaves out. */
export function someNames(names: readonly string[], most: number): string {
  const rest = names.length > most ? [`${names.length - most} more`] : [];
  return joinWords([...names.slice(0, most).map(quote), ...rest]);
}
