import { contentsOf, failedContents, type Contents } from '../contents';
import { lineRanges } from '../locate';
import { withLazyTree } from '../parse';
import { mapOf, type CollectionNode } from '../tree';
import { withValue, type ValueMap } from '../value';
import { BARE_FIELD, EMPTY_BARE_FIELD } from './bare-field';
import { BODY, bodyEntry } from './body';
import { invisibleFlaw, noteFlaw } from './header-flaws';
import { headerTree, type HeaderText } from './header-tree';
import { readHeader } from './read-header';
import { splitMarkdown, type SplitMarkdown } from './split';

/** Text copied from a page or a terminal can hide `tools:` behind characters that do not show. */
function withPlainKeys(header: string): string {
  const uncoloured = header.replace(/[^\P{Cc}\n]\[[\d;]*m/gu, '');
  return uncoloured.replace(/^[^:\n]{1,40}:\s?/gm, (lead) => {
    const plain = lead.replace(/\p{Cf}/gu, '').normalize('NFKC');
    return /^[ \t]*[\w-]+ *:\s?$/.test(plain) ? plain : lead;
  });
}

/** As numbers, `version: 1.10` and an id of twenty digits would lose digits. */
function withDigitsKept(header: string): string {
  return header.replace(/^(version: +)(\d+\.\d*0)$|^([\w-]+: +)(\d{16,})$/gm, '$1$3"$2$4"');
}

function headerTextOf(text: string, { headerLines }: SplitMarkdown): HeaderText {
  const all = lineRanges(text);
  return { text, lines: headerLines.flatMap((index) => all[index] ?? []) };
}

function markdownContents(
  text: string,
  split: SplitMarkdown,
  fields: ValueMap,
  buildHeader?: () => CollectionNode,
): Contents {
  const range = { start: 0, end: text.length };
  const value = withValue(fields, [BODY], split.exactBody || undefined);
  const parsed = withLazyTree(range, value, () => {
    const bodyStart = lineRanges(text)[split.bodyLine]?.start ?? text.length;
    const header = buildHeader?.();
    const entries = [...(header?.entries ?? []), bodyEntry(text, bodyStart, split.exactBody)];
    return mapOf(entries, range);
  });
  return { ...contentsOf(fields, parsed), body: split.body };
}

export function readMarkdown(text: string): Contents {
  const split = splitMarkdown(text);
  if (split.header === undefined) return markdownContents(text, split, {});

  let located: HeaderText | undefined;
  const header = (): HeaderText => (located ??= headerTextOf(text, split));
  const visible = withPlainKeys(split.header);
  const yaml = withDigitsKept(visible);
  const { notes, byField, fault, ...read } = readHeader(yaml, (split.headerLines[0] ?? 0) + 1);

  const outer = [...split.flaws];
  if (visible !== split.header) outer.push(invisibleFlaw(header(), visible));
  const repairs = [...outer.map(({ message }) => message), ...read.repairs];
  const flaws = [...outer, ...notes.map((note) => noteFlaw(header(), note))];
  const found = { ...read, repairs, flaws, body: split.body, hasHeader: true };

  if (fault) {
    const failed = failedContents(text, { start: 0, end: 0, ...header().lines[0], ...fault });
    return { ...failed, ...found };
  }
  const { fields } = read;
  if (fields[BARE_FIELD] === null && EMPTY_BARE_FIELD.test(yaml)) fields[BARE_FIELD] = '';
  const buildHeader = (): CollectionNode => headerTree(header(), yaml, byField);
  return { ...markdownContents(text, split, fields, buildHeader), ...found };
}
