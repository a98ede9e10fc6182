import { removeFromBlock } from '../edit/block';
import { intendedValue, targetOf, type Operation } from '../edit/operation';
import { plannedEdits, type KeyOrder } from '../edit/plan';
import { renderEntry, renderFlow, renderScalar } from '../edit/render';
import { sourceOf } from '../edit/source';
import type { Flaw } from '../flaw';
import { lineRanges } from '../locate';
import { columnOf, lineBreakOf } from '../scan';
import { insertAt, type TextEdit } from '../text-edit';
import { entriesAlong, mapOf, type CollectionNode, type Entry } from '../tree';
import { valueAt, type Value, type ValueMap } from '../value';
import { bareEdits, lineOfText, withoutQuotes } from './bare-edits';
import { BARE_FIELD } from './bare-field';
import { maskDashes, maskValue, unmaskDashes } from './dashes';
import { splitMarkdown } from './split';

/** Ways to make an operation on a Markdown file's header. */
export class HeaderPlan {
  private readonly root: CollectionNode;

  constructor(
    private readonly text: string,
    private readonly header: { fields: ValueMap; entries: Entry[]; flaws: readonly Flaw[] },
    private readonly keyOrder: KeyOrder,
  ) {
    const { entries } = header;
    const start = entries[0]?.start ?? 0;
    const flow = /[{]\s*$/.test(text.slice(0, start));
    this.root = { ...mapOf(entries, { start, end: entries.at(-1)?.end ?? 0 }), flow };
  }

  /** Smallest first. The caller keeps the first that reads as meant. */
  *attempts(operation: Operation): Generator<TextEdit[]> {
    yield* this.bare(operation);
    yield* this.asYaml(operation);
    const masked = maskDashes(operation, entriesAlong(this.root, operation.path).length);
    for (const edits of this.asYaml(masked)) yield edits.map(unmaskDashes);
    for (const edits of this.rewritten(operation)) yield edits.map(unmaskDashes);
  }

  private *bare(operation: Operation): Generator<TextEdit[]> {
    const value = lineOfText(operation);
    if (value === undefined) return;
    const [entry] = entriesAlong(this.root, operation.path);
    const kept = entry && bareEdits(this.text, entry, value, this.header.flaws);
    if (kept) yield kept;
    if (entry || operation.path[0] !== BARE_FIELD) return;
    for (const edits of this.asYaml(operation)) {
      yield edits.map((edit) => withoutQuotes(edit, value));
    }
  }

  private *asYaml(operation: Operation): Generator<TextEdit[]> {
    const { text, root } = this;
    const path = targetOf(operation);
    const key = String(path[0]);
    const intended = intendedValue(this.header.fields, operation);
    if (root.entries.length === 0) {
      yield* this.firstField(key, valueAt(intended, [key]) ?? null);
      return;
    }

    const source = sourceOf(text, 'yaml', root);
    // A lenient header may have a key twice, and the earlier value must not come back.
    const twins = root.entries.filter((entry) => entry.key?.name === key);
    if (path.length === 1 && operation.type === 'rename') {
      const name = renderScalar(operation.key, root.flow);
      yield twins.flatMap(({ key: old }) => (old ? { ...old, text: name } : []));
    }
    const isSpecial = twins.length > 1 || root.entries.length === 1;
    if (path.length === 1 && operation.type === 'remove' && isSpecial && !root.flow) {
      yield twins.flatMap((entry) => removeFromBlock(source, entry, [entry]));
    }

    for (const keyOrder of twins.length > 0 ? [this.keyOrder] : this.placesFor(key)) {
      yield* plannedEdits(source, root, intended, keyOrder, operation);
    }
  }

  /** A description that is not YAML takes some keys below it for its own text. */
  private placesFor(key: string): KeyOrder[] {
    const names = this.root.entries.map((entry) => entry.key?.name ?? '');
    const aboveDescription = names.slice(0, Math.max(0, names.indexOf('description')));
    return [this.keyOrder, () => [...aboveDescription, key], () => []];
  }

  /** A field in block style, and then on one line. Neither has its first line's indentation. */
  private spellings(key: string, value: Value, indent: number): string[] {
    const block = renderEntry(key, value, indent, 2).join(lineBreakOf(this.text));
    return [block.slice(indent), `${renderScalar(key, false)}: ${renderFlow(value, false)}`];
  }

  /** The whole field written anew, for one whose reading depends on a flaw or on its name. */
  private *rewritten(operation: Operation): Generator<TextEdit[]> {
    const [entry] = entriesAlong(this.root, operation.path);
    const renames = operation.type === 'rename' && operation.path.length === 1;
    if (!entry || !(renames || this.header.flaws.length > 0)) return;
    const key = renames ? operation.key : String(operation.path[0]);
    const value = maskValue(valueAt(intendedValue(this.header.fields, operation), [key]) ?? null);
    for (const text of this.spellings(key, value, columnOf(this.text, entry.start))) {
      yield [{ start: entry.start, end: entry.end, text }];
    }
  }

  private *firstField(key: string, value: Value): Generator<TextEdit[]> {
    const { text } = this;
    const { header, headerEnd, exactBody } = splitMarkdown(text);
    const offset = lineRanges(text)[headerEnd]?.start ?? text.length;
    for (const field of this.spellings(key, value, 0)) {
      const created = ['---', field, '---', ...(exactBody ? [''] : [])];
      const lines = header === undefined ? created : [field];
      yield [insertAt(offset, [...lines, ''].join(lineBreakOf(text)))];
    }
  }
}
