import { withoutBom } from './decode';

/** `json` is strict, and only for manifests. `text` has no fields, as a script has none. */
export type Language = 'yaml' | 'json' | 'jsonc' | 'toml' | 'markdown' | 'text';

const ENDINGS: readonly (readonly [RegExp, Language])[] = [
  [/\.(md|mdc|markdown)$/i, 'markdown'],
  [/\.toml$/i, 'toml'],
  [/\.ya?ml$/i, 'yaml'],
  [/\.jsonc?$/i, 'jsonc'],
];

const HEADER_THEN_TEXT = /^\s*---[ \t]*[\r\n][^]*?[\r\n]---[ \t]*([\r\n]|$)/;
const JSON_START = /^\s*(\/\/.*[\r\n]\s*)*\{\s*(["'}/]|[\w-]+:|$)/;
const FIRST_CONTENT_LINE = /^(?!---)[ \t]*[^\s#].*/m;

function languageByLook(text: string): Language {
  if (JSON_START.test(text)) return 'jsonc';
  if (HEADER_THEN_TEXT.test(text)) return 'markdown';
  // Prose may quote a telling key, so the text must also start as data does.
  const first = FIRST_CONTENT_LINE.exec(text)?.[0].trim() ?? '';
  if (/^(\[|[\w."'-]+ *=)/.test(first) && /^developer_instructions *=/m.test(text)) return 'toml';
  const startsWithKey = /^([\w$.-]+|"[^"]*"|'[^']*'):(\s|$)/.test(first);
  const hasTellingKey = /^(customModes|role_id|[ \t]+backstory):/m.test(text);
  return startsWithKey && hasTellingKey ? 'yaml' : 'markdown';
}

export function languageByEnding(path: string): Language | undefined {
  return ENDINGS.find(([ending]) => ending.test(path))?.[1];
}

/** By the file's ending where that tells, and otherwise, as for pasted text, by its look. */
export function languageOf(path: string, text: string): Language {
  return languageByEnding(path) ?? languageByLook(withoutBom(text));
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}
