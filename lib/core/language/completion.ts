import type { Schema } from '@/schemas';
import { renderScalar } from '../document/edit/render';
import type { Language } from '../document/language';
import type { Position } from '../document/line-index';
import { BODY } from '../document/markdown/body';
import type { Syntax } from '../document/parse';
import { serialize } from '../document/serialize';
import { entriesAt } from '../document/value';
import { isSprite, type Part } from '../kinds/kind';
import { KINDS } from '../kinds/kinds';
import { schemaAt } from '../schema/schema-at';
import { TOOL_DESCRIPTIONS } from '../tools/tool-name';
import type { Analysis } from './analysis';
import { cursorContext, type CursorContext } from './cursor-context';
import { addressOf, languageAt } from './edit-item';
import { documentAt } from './field-at';
import { descriptionIn, type RoleDocument } from './role-document';

export interface Completion {
  label: string;
  kind: 'key' | 'value' | 'snippet';
  /** In snippet syntax, where `$0` is the cursor. */
  insert: string;
  detail?: string;
}

export interface Completions {
  items: Completion[];
  /** How many characters before the cursor they replace. */
  typed: number;
}

function literal(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
}

function keyItem(key: string, schema: Schema, language: Language, indent: string): Completion {
  const type = schema['x-spelling']?.endsWith('line')
    ? 'line'
    : (schema.type ?? schema['x-type'] ?? '');
  const bracketed = { object: '{$0}', array: '[$0]', string: '"$0"' }[type as string] ?? '$0';
  const indented = { object: `\n${indent}$0`, array: `\n${indent}- $0` }[type as string] ?? ' $0';
  const [json, yaml] = [`"${key}": ${bracketed}`, `${key}:${indented}`];
  const inserts = {
    json,
    jsonc: json,
    yaml,
    markdown: yaml,
    text: key,
    toml: `${key} = ${bracketed}`,
  };
  return { label: key, kind: 'key', detail: schema.description, insert: inserts[language] };
}

/** A list's item with all that it requires, each value a tab stop. */
function itemSnippet({ title = 'entry', required = [] }: Schema, syntax: Syntax): Completion[] {
  const fields = required.map((key, index) =>
    syntax === 'json' ? `"${key}": "$${index + 1}"` : `${key}: $${index + 1}`,
  );
  const insert = syntax === 'json' ? `{ ${fields.join(', ')} }` : fields.join('\n  ');
  return fields.length > 0
    ? [{ label: `New ${title.toLowerCase()}`, kind: 'snippet', insert }]
    : [];
}

function choicesFor(
  analysis: Analysis,
  document: RoleDocument,
  schema: Schema,
  { path }: CursorContext,
): [string, string?][] {
  const widget = schema['x-widget'];
  if (widget === 'tool') return Object.entries(TOOL_DESCRIPTIONS);
  const { identities, traits } = analysis.identities.roster;
  if (widget === 'trait')
    return Array.from(traits.values(), ({ name, ports }) => [name, Object.values(ports).join(' ')]);
  if (widget === 'identity')
    return Array.from(identities.values(), ({ name, description }) => [name, description]);
  if (widget === 'sprite') return spriteChoices(analysis).map(({ uuid, name }) => [uuid, name]);
  if (path.at(-1) === 'action' && !schema.enum)
    return spriteChoices(analysis).flatMap(({ name, actions }) =>
      actions.map((action): [string, string] => [action, name]),
    );
  if (widget !== 'role') {
    const values = schema.enum ?? schema.examples ?? [];
    return values.map((value) => [value]);
  }
  return analysis
    .roles()
    .filter(
      (other) =>
        other !== document &&
        other.kind?.isRole &&
        (other.kind.receives.includes('extends') || !path.includes('extends')),
    )
    .map((other) => [other.name, descriptionIn(other)]);
}

/** Each sprite once, also those that are written out in councils. */
export function spriteChoices(analysis: Analysis): Part[] {
  const sprites = analysis.roles().flatMap(({ parts }) => parts.filter(isSprite));
  return [...new Map(sprites.map((sprite) => [sprite.uuid, sprite])).values()];
}

function starters(syntax: Syntax): Completion[] {
  return Object.values(KINDS).map((kind) => {
    const name = kind.hasCapitalNames ? `MY-${kind.noun.toUpperCase()}` : `my-${kind.noun}`;
    const text = literal(serialize(kind.starter(name, new Date()), syntax));
    return {
      label: kind.noun === 'role' ? `New ${kind.label} role` : `New ${kind.noun}`,
      kind: 'snippet',
      insert: text.replaceAll(name, `\${1:${name}}`),
    };
  });
}

/** The cursor's place from the item's own top. In a list that is one line, it is at an entry. */
function withinItem(
  context: CursorContext | undefined,
  { native }: RoleDocument,
): CursorContext | undefined {
  if (!context || !native) return context;
  const { base } = native.context;
  if (context.path.length < base.length) return undefined;

  const path = context.path.slice(base.length);
  const isLine = context.place === 'value' && schemaAt(native.format.schema, path)?.['x-spelling'];
  return { ...context, path: isLine ? [...path, 0] : path };
}

export function completionsAt(analysis: Analysis, file: string, position: Position): Completions {
  const [text, offset] = [analysis.text(file), analysis.lines(file).offsetAt(position)];
  const document = documentAt(analysis, file, offset);
  const language = document && languageAt(addressOf(document), text);
  const context =
    language &&
    !document.native?.format.isText &&
    withinItem(cursorContext(text, language, offset), document);
  if (!context) return { items: [], typed: 0 };

  const syntax = language === 'yaml' || language === 'markdown' ? 'yaml' : 'json';
  const { path, place, typed } = context;
  const schema = schemaAt((document.kind ?? KINDS.ossa).schema, path) ?? {};

  // In a list the index is not known, so nothing there counts as already written.
  const written = path.includes(0)
    ? []
    : entriesAt(document.parsed.value ?? document.parsed.salvage, path).map(([key]) => key);
  const keys = Object.entries(place === 'value' ? {} : (schema.properties ?? {}))
    .filter(([key]) => !written.includes(key) && key !== BODY)
    .map(([key, child]) =>
      keyItem(
        key === '*' && syntax === 'yaml' ? '"*"' : key,
        child,
        language,
        place === 'entry' ? '    ' : '  ',
      ),
    );
  const values = (place === 'key' ? [] : choicesFor(analysis, document, schema, context)).map(
    ([label, detail]): Completion => {
      const insert = literal(syntax === 'json' ? JSON.stringify(label) : renderScalar(label, true));
      return { label, kind: 'value', insert, detail };
    },
  );
  const switches = (place === 'value' && schema.type === 'boolean' ? ['true', 'false'] : []).map(
    (label): Completion => ({ label, kind: 'value', insert: label }),
  );
  const snippets = [
    ...(path.length === 0 && !document.kind ? starters(syntax) : []),
    ...(path.at(-1) === 0 && place !== 'key' ? itemSnippet(schema, syntax) : []),
  ];
  return { items: [...snippets, ...keys, ...values, ...switches], typed };
}
