import { doubleQuoted } from './edit/render';
import type { ParsedDocument } from './parse';
import type { Fix } from './problem';
import { lineEnd, lineStart, nextLineStart, startsLine } from './scan';
import type { Range, TextEdit } from './text-edit';
import { entriesAlong, isCollectionNode, type SyntaxFault } from './tree';

function textFix(title: string, edits: TextEdit[]): Fix {
  return { kind: 'text', title, edits };
}

function quoted(text: string, { start, end }: Range): Fix {
  return textFix('Put it in quotes', [{ start, end, text: doubleQuoted(text.slice(start, end)) }]);
}

function untabbed(text: string, { start, end }: Range): Fix {
  const edits = Array.from(text.slice(start, end).matchAll(/^\t+/gm), ({ 0: tabs, index }) => ({
    start: start + index,
    end: start + index + tabs.length,
    text: '  '.repeat(tabs.length),
  }));
  return textFix('Use spaces', edits);
}

/** Only where both say the same is it clear which to keep. */
function withoutRepeat(
  text: string,
  { root }: ParsedDocument,
  { path = [], start }: SyntaxFault,
): Fix | undefined {
  const parent = root && (entriesAlong(root, path.slice(0, -1)).at(-1)?.node ?? root);
  const twins =
    parent && isCollectionNode(parent)
      ? parent.entries.filter(({ key }) => key?.name === path.at(-1))
      : [];
  const repeat = twins.find((entry) => entry.start === start);
  const spellings = new Set(
    twins.map((entry) => text.slice(entry.start, lineEnd(text, entry.end))),
  );
  if (!repeat || spellings.size > 1 || !startsLine(text, start)) return undefined;
  return textFix('Remove the repeat', [
    { start: lineStart(text, start), end: nextLineStart(text, repeat.end), text: '' },
  ]);
}

/** The edit that fixes a YAML fault, where there is only one thing that it can mean. */
export function syntaxFix(
  text: string,
  document: ParsedDocument,
  fault: SyntaxFault,
): Fix | undefined {
  if (fault.rule === 'syntax/repeated-key') return withoutRepeat(text, document, fault);
  if (fault.rule !== 'syntax/alias' && fault.rule !== 'syntax/yaml') return undefined;

  const start = lineStart(text, fault.start);
  const line = text.slice(start, lineEnd(text, fault.start));
  if (line.startsWith('\t')) return untabbed(text, document.range);
  const glob = /^( *- +)(\*\S*[./]\S*)/.exec(line);
  if (glob)
    return quoted(text, { start: start + (glob[1]?.length ?? 0), end: start + glob[0].length });
  if (fault.rule === 'syntax/alias')
    return /[./*]/.test(text.slice(fault.start + 1, fault.end)) ? quoted(text, fault) : undefined;

  // Keys are lowercase, so an entry that starts with a capital is one sentence.
  const lead = /^ *- +(?=\p{Lu})|^ *(?:- )?[\w-]+: +/u.exec(line)?.[0];
  const value = line.slice(lead?.length).trimEnd();
  if (lead === undefined || /^["'[{|>&#]/.test(value) || !value.includes(': ')) return undefined;
  return quoted(text, { start: start + lead.length, end: start + lead.length + value.length });
}
