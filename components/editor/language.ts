import type * as Monaco from 'monaco-editor/editor';
import type { Position } from '@/lib/core/document/line-index';
import type { Span } from '@/lib/core/language/field-at';
import type { OutlineItem } from '@/lib/core/language/outline';
import type { Session } from '@/lib/session/session';
import { LANGUAGES } from './grammars';
import type { ModelBinding } from './model-binding';
import { monaco, type TextModel } from './monaco';

const { CompletionItemKind, CompletionItemInsertTextRule, SymbolKind } = monaco.languages;
const ITEM_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  snippet: CompletionItemKind.Snippet,
};

export function positionOf({ lineNumber, column }: Monaco.IPosition): Position {
  return { line: lineNumber, column };
}

function rangeOf({ start, end }: Span): Monaco.Range {
  return new monaco.Range(start.line, start.column, end.line, end.column);
}

/** A user's text in a hover, where it must not become Markdown. */
function asText(text: string): string {
  return text
    .slice(0, 400)
    .replace(/\s+/g, ' ')
    .replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function toSymbol(item: OutlineItem): Monaco.languages.DocumentSymbol {
  const range = rangeOf(item);
  const children = item.children.map(toSymbol);
  return {
    name: item.name,
    detail: '',
    kind: SymbolKind.Field,
    tags: [],
    range,
    selectionRange: range.collapseToStart(),
    children,
  };
}

/** Hover, completion and outline, answered by the analysis in the worker. */
export function registerLanguage(session: Session, binding: ModelBinding): Monaco.IDisposable[] {
  const fileOf = (model: TextModel): string =>
    binding.shown?.model === model ? binding.shown.file : '';
  return [
    monaco.languages.registerHoverProvider(LANGUAGES, {
      async provideHover(model, position) {
        const { help, target } =
          (await session.ask((engine) => engine.fieldAt(fileOf(model), positionOf(position)))) ??
          {};
        const blocks = [
          target && [
            `**${asText(target.name)}**`,
            asText(target.description ?? ''),
            asText(target.tools),
          ],
          help && [
            `**${help.title}**`,
            help.description,
            help.choices.map((choice) => `\`${choice}\``).join(' · '),
          ],
        ];
        return {
          contents: blocks.flatMap((block) => (block ? { value: block.join('\n\n') } : [])),
        };
      },
    }),
    monaco.languages.registerCompletionItemProvider(LANGUAGES, {
      triggerCharacters: ['[', '"'],
      async provideCompletionItems(model, position) {
        const { items, typed } = await session.ask((engine) =>
          engine.completions(fileOf(model), positionOf(position)),
        );
        if (model.isDisposed()) return { suggestions: [] };
        const { lineNumber, column } = position;
        const line = model.getLineContent(Math.min(lineNumber, model.getLineCount()));
        const quoted = line[column - 1 - typed] === '"' && typed > 0;
        const range = new monaco.Range(
          lineNumber,
          column - typed,
          lineNumber,
          column + Number(quoted && line[column - 1] === '"'),
        );
        const suggestions = items.map(({ label, kind, insert, detail }, index) => ({
          label: { label, description: detail?.replaceAll('`', '') },
          kind: ITEM_KINDS[kind],
          range,
          insertText: insert,
          insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
          filterText: quoted ? `"${label}` : label,
          sortText: String(index).padStart(5, '0'),
        }));
        return { suggestions };
      },
    }),
    monaco.languages.registerDocumentSymbolProvider(LANGUAGES, {
      provideDocumentSymbols: async (model) =>
        (await session.ask((engine) => engine.outline(fileOf(model)))).map(toSymbol),
    }),
  ];
}
