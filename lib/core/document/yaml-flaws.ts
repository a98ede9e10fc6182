import type { Flaw } from './flaw';
import { untab, type LineFix } from './markdown/fix-yaml';
import type { Range, TextEdit } from './text-edit';

function indentOf(text: string, { start, end }: Range): string {
  return /^[ \t]*/.exec(text.slice(start, end))?.[0] ?? '';
}

/** `lines` are those of the YAML that was fixed. Edits for tabs and for quotes never overlap. */
export function lineFixEdits(text: string, lines: readonly Range[], fix: LineFix): TextEdit[] {
  const line = lines[fix.line];
  if (line && fix.quoted !== undefined) {
    const start = line.start + indentOf(text, line).length;
    return [{ start, end: line.end, text: fix.quoted.trim() }];
  }
  return lines.flatMap((range) => {
    const indent = indentOf(text, range);
    const end = range.start + indent.length;
    return indent.includes('\t') ? { start: range.start, end, text: untab(indent) } : [];
  });
}

export function lineFixFlaw(text: string, lines: readonly Range[], fix: LineFix): Flaw {
  const isTopLevel = fix.quoted !== undefined && /^[^\s-]/.test(fix.quoted);
  return {
    kind: isTopLevel ? 'unquoted' : 'syntax',
    message: fix.reason.charAt(0).toUpperCase() + fix.reason.slice(1),
    range: lines[fix.line] ?? { start: 0, end: 0 },
    edits: lineFixEdits(text, lines, fix),
  };
}
