import { contentsOf, failedContents, type Contents } from './contents';
import { languageOf, type Language } from './language';
import { tooLarge } from './limit-faults';
import { readMarkdown } from './markdown/read-markdown';
import { isTooLarge } from './parse';
import { readJson, readJsonc, readYaml } from './read-data';
import { readToml } from './toml/read-toml';

export type Shape = 'markdown' | 'toml' | 'data';

/** Another tool's file, parsed but not yet understood. */
export interface Source extends Contents {
  path: string;
  text: string;
  language: Language;
  shape: Shape;
}

function readText(text: string): Contents {
  const parsed = { range: { start: 0, end: text.length }, faults: [], value: {} };
  return { ...contentsOf({}, parsed), body: text };
}

const READERS: Record<Language, (text: string) => Contents> = {
  markdown: readMarkdown,
  toml: readToml,
  yaml: readYaml,
  json: readJson,
  text: readText,
  jsonc: readJsonc,
};

/** `text` is as the file has it, with its BOM and its own line ends. Never throws. */
export function readSource(
  path: string,
  text: string,
  language: Language = languageOf(path, text),
): Source {
  const shape = language === 'markdown' || language === 'toml' ? language : 'data';
  const contents = isTooLarge(text, { start: 0, end: text.length })
    ? failedContents(text, tooLarge(0))
    : READERS[language](text);
  return { path, text, language, shape, ...contents };
}

export function hasAnyKey({ fields }: Source, ...keys: string[]): boolean {
  return keys.some((key) => Object.hasOwn(fields, key));
}
