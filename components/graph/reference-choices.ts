import { kindById } from '@/lib/core/clients/formats';
import type { KindId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { NewReference } from '@/lib/core/review/graph/reference-operations';

/** The references that can be drawn from one kind of node: to another kind, or else to any. */
export function referencesBetween(from: KindId | undefined, to?: KindId): NewReference[] {
  // What is missing may yet become any role.
  const receiver = to === 'missing' ? KINDS.ossa : kindById(to);
  return (kindById(from)?.declares ?? [])
    .filter((type) => to === undefined || receiver?.receives.includes(type))
    .flatMap((type) =>
      (type === 'extends' ? [false, true] : [false]).map((override) => ({ type, override })),
    );
}
