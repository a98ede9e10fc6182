import type { Contents } from '../contents';
import type { Operation } from '../edit/operation';
import type { KeyOrder } from '../edit/plan';
import { applyEdits, type TextEdit } from '../text-edit';
import { BODY } from './body';
import { dashRunsInHeader } from './dashes';
import { bodyAttempts } from './edit-body';
import { HeaderPlan } from './edit-header';

/** Ways to make an operation on a Markdown file, smallest first. */
export function* markdownAttempts(
  text: string,
  { parsed, fields, flaws, hasHeader }: Contents,
  operation: Operation,
  keyOrder: KeyOrder,
): Generator<TextEdit[]> {
  const all = parsed.root?.type === 'map' ? parsed.root.entries : [];
  const body = all.at(-1)?.node;
  if (operation.path[0] === BODY) {
    const value = operation.type === 'set' ? operation.value : '';
    if (body?.type === 'scalar' && typeof value === 'string') {
      yield* bodyAttempts(text, body, hasHeader, value);
    }
    return;
  }

  const dashRuns = dashRunsInHeader(text);
  const plan = new HeaderPlan(text, { fields, flaws, entries: all.slice(0, -1) }, keyOrder);
  for (const edits of plan.attempts(operation)) {
    if (dashRunsInHeader(applyEdits(text, edits)) <= dashRuns) yield edits;
  }
}
