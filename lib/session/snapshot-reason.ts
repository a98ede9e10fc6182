import { baseName } from '@/lib/core/document/file-path';
import { count } from '@/lib/core/document/wording';
import type { Step } from './history';

/** Below this, typing it again is quicker than finding it. */
const LEAST_LOSS = 80;

/** Whether an edit takes out more than half of a text, as when all is selected and typed over. */
function removesMost(before: string = '', after: string = ''): boolean {
  const limit = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < limit && before[start] === after[start]) start++;
  while (start + end < limit && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.max(LEAST_LOSS, before.length / 2);
}

/** The label of the snapshot that a change is worth by itself, if it is. */
export function snapshotReason(
  { label, before, after }: Pick<Step, 'label' | 'before' | 'after'>,
  isBulk: boolean,
): string | undefined {
  const [path = '', ...others] = after.keys();
  if (isBulk)
    return `Before: ${label}${others.length > 0 ? `, in ${count(after.size, 'file')}` : ''}`;
  return removesMost(before.get(path), after.get(path))
    ? `Before replacing most of ${baseName(path)}`
    : undefined;
}
