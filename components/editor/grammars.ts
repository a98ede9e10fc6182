import type { languages } from 'monaco-editor/editor';

// Colours only. Monaco's own support for JSON would add a worker and a second validator.
export const JSON_GRAMMAR: languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'type'],
      [/"(?:[^"\\]|\\.)*"?/, 'string'],
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/-?\d[\d.eE+-]*/, 'number'],
      [/\b(?:true|false|null)\b/, 'keyword'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
};

// Monaco has none for TOML.
export const TOML_GRAMMAR: languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/#.*/, 'comment'],
      [/^\s*\[.*\]\s*$/, 'type'],
      [/[\w.-]+(?=\s*=)/, 'type'],
      [/"""/, 'string', '@basic'],
      [/'''/, 'string', '@literal'],
      [/"(?:[^"\\]|\\.)*"?|'[^']*'?/, 'string'],
      [/-?\d[\d._]*/, 'number'],
      [/\b(?:true|false)\b/, 'keyword'],
    ],
    basic: [
      [/"""/, 'string', '@pop'],
      [/\\.|[^"\\]+|./, 'string'],
    ],
    literal: [
      [/'''/, 'string', '@pop'],
      [/[^']+|./, 'string'],
    ],
  },
};

const FENCE = /^---\s*$/;

// Monaco's own Markdown takes a header for a rule and a heading.
export const MARKDOWN_GRAMMAR: languages.IMonarchLanguage = {
  start: 'start',
  tokenizer: {
    start: [
      [FENCE, { token: 'comment', switchTo: '@header' }],
      [/.+/, { token: '@rematch', switchTo: '@body' }],
    ],
    // Only a line's first colon ends a key, since descriptions are full of unquoted ones.
    header: [
      [FENCE, { token: 'comment', switchTo: '@body' }],
      [/^\s*#.*/, 'comment'],
      [/^\s*(?:- )?(?:[\w$.-]+|"[^"]*"|'[^']*')(?=:(?:\s|$))/, 'type'],
      [/(:\s+)(true|false|-?[\d.]+)$/, ['string', 'keyword']],
      [/.+/, 'string'],
    ],
    body: [
      [/^\s*```.*/, 'comment', '@code'],
      [/^#{1,6}\s.*/, 'heading'],
      [/`[^`]+`/, 'keyword'],
      [/<!--.*?-->/, 'comment'],
      [/[^`<]+/, 'string'],
    ],
    code: [
      [/^\s*```\s*$/, 'comment', '@pop'],
      [/.+/, 'string'],
    ],
  },
};

export const LANGUAGES = ['yaml', 'json', 'toml', 'markdown'];
