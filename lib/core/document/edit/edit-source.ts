import type { Language } from '../language';
import { BARE_FIELD } from '../markdown/bare-field';
import { BODY } from '../markdown/body';
import { markdownAttempts } from '../markdown/edit-markdown';
import { lineBreakOf } from '../scan';
import { serialize } from '../serialize';
import { readSource, type Source } from '../source';
import { changesBetween, narrowed } from '../text-changes';
import { applyEdits, insertAt, type TextEdit } from '../text-edit';
import { editToml } from '../toml/edit-toml';
import { entriesAlong } from '../tree';
import { sameValue, type Value } from '../value';
import {
  assertEditable,
  EditError,
  explainRefusal,
  valueAfter,
  type EditResult,
} from './edit-document';
import type { Operation } from './operation';
import { plannedEdits, type KeyOrder } from './plan';
import { sourceOf } from './source';

export interface SourceTarget {
  text: string;
  language: Language;
  keyOrder?: KeyOrder;
}

function* attempts(
  { text, language, keyOrder = () => [] }: SourceTarget,
  before: Source,
  operation: Operation,
  intended: Value,
): Generator<TextEdit[]> {
  if (language === 'markdown') {
    yield* markdownAttempts(text, before, operation, keyOrder);
    return;
  }
  if (language === 'toml') {
    yield changesBetween(text, editToml(text, operation, keyOrder));
    return;
  }
  const syntax = language === 'yaml' ? 'yaml' : 'json';
  const { root } = before.parsed;
  if (root?.type !== 'map') return;
  if (root.flow || root.entries.length > 0) {
    yield* plannedEdits(sourceOf(text, syntax, root), root, intended, keyOrder, operation);
    const [only, second] = root.entries;
    if (only && !second) yield [{ start: only.start, end: only.end, text: '{}' }];
  } else {
    // The file is empty, or has only comments.
    const lead = /[^\r\n\uFEFF]$/.test(text) ? '\n' : '';
    const added = lead + serialize(intended, syntax);
    yield [insertAt(text.length, added.replaceAll('\n', lineBreakOf(text)))];
  }
}

/** An empty body is no field. */
function normalised(language: Language, operation: Operation): Operation {
  const { path } = operation;
  const isBody = language === 'markdown' && path.length === 1 && path[0] === BODY;
  const empties = isBody && operation.type === 'set' && operation.value === '';
  return empties ? { type: 'remove', path } : operation;
}

/** The readers forgive much that clients do not, so the right value alone is not enough. */
function addsFlaws(before: Source, after: Source): boolean {
  if (after.flaws.length <= before.flaws.length) return false;
  const { root } = after.parsed;
  const [bare] = root && after.language === 'markdown' ? entriesAlong(root, [BARE_FIELD]) : [];
  const isBare = after.flaws.some(
    ({ kind, range }) => kind === 'unquoted' && range.start === bare?.start,
  );
  const isNew = !sameValue(before.fields[BARE_FIELD], after.fields[BARE_FIELD]);
  return !(isBare && isNew && after.flaws.length === before.flaws.length + 1);
}

/**
 * Applies an operation to another tool's file as range edits, in the spelling that the file uses.
 * The result is read again and must equal the intended value, or the edit is refused.
 */
export function editSource(target: SourceTarget, asked: Operation): EditResult {
  const { text, language } = target;
  const before = readSource('', text, language);
  const operation = normalised(language, asked);
  const { parsed } = before;
  assertEditable(parsed);
  const intended = valueAfter(parsed, operation);
  if (sameValue(intended, parsed.value)) return { text, edits: [], value: parsed.value };

  for (const edits of attempts(target, before, operation, intended)) {
    const edited = applyEdits(text, edits);
    const after = readSource('', edited, language);
    const { value, faults } = after.parsed;
    if (value !== undefined && sameValue(value, intended) && !addsFlaws(before, after)) {
      return { text: edited, edits: edits.map((edit) => narrowed(text, edit)), value };
    }
    const limit = faults.find(({ rule }) => rule.startsWith('limit/'));
    if (limit) throw new EditError(limit.message);
  }
  throw new EditError(explainRefusal(parsed, operation));
}
