import { withoutBom } from './decode';
import { removeFromFlow } from './edit/flow';
import { sourceOf } from './edit/source';
import { parseFile, type ParsedDocument, type Syntax } from './parse';
import { parseJson } from './parse-json';
import { indentationAt, lineBreakOf } from './scan';
import { applyEdits } from './text-edit';

/** One document of a file as a file of its own, comments included. */
export function documentText(text: string, syntax: Syntax, { range }: ParsedDocument): string {
  const slice = text.slice(range.start, range.end);
  if (syntax === 'yaml') return slice.replace(/^---[ \t]*(\r\n?|\n)/, '');
  if (slice.length === text.length) return text;
  const margin = indentationAt(text, range.start);
  return slice.replaceAll(`\n${margin}`, '\n') + lineBreakOf(text);
}

/** The file without one of its documents, or undefined if that was the only one. */
export function withoutDocument(text: string, syntax: Syntax, index: number): string | undefined {
  const documents = parseFile(text, syntax);
  const document = documents[index];
  if (documents.length <= 1) return undefined;
  if (!document) return text;
  if (syntax === 'yaml') return applyEdits(text, [{ ...document.range, text: '' }]);

  const { root } = parseJson(text);
  const entry = root?.type === 'list' ? root.entries[index] : undefined;
  if (root?.type !== 'list' || !entry) return text;
  return applyEdits(text, removeFromFlow(sourceOf(text, syntax, root), root, entry));
}

function joinYaml(texts: string[]): string {
  const parts = texts.map((text, index) => {
    const closed = /[\r\n]$/.test(text) ? text : `${text}\n`;
    if (index === 0) return closed;
    const opening = /^(?:[ \t]*(?:#.*)?\r?\n)*(%|---\s)/.exec(text)?.[1];
    if (opening === '%') return `...\n${closed}`;
    return opening ? closed : `---\n${closed}`;
  });
  return parts.join('');
}

function joinJson(texts: string[]): string {
  const items = texts.flatMap((text) =>
    parseFile(text, 'json').map((document) => documentText(text, 'json', document).trim()),
  );
  return `[\n${items.join(',\n').replace(/(?<=^|\n)/g, '  ')}\n]\n`;
}

/** Several files of one syntax as a single file. */
export function joinFiles(texts: string[], syntax: Syntax): string {
  if (texts.length === 1) return texts.join('');
  return (syntax === 'yaml' ? joinYaml : joinJson)(texts.map(withoutBom));
}
