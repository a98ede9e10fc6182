// Monaco from our own bundle. Left alone, its React wrapper would fetch it from a CDN.
import { loader } from '@monaco-editor/react';
import * as monaco from 'monaco-editor/editor';
import './monaco-features';
import { conf, language } from 'monaco-editor/languages/definitions/yaml/yaml';

self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
};
loader.config({ monaco });

// Registered by hand, since Monaco's own rules for YAML do not indent after `|`.
monaco.languages.register({ id: 'yaml' });
monaco.languages.setMonarchTokensProvider('yaml', language);
monaco.languages.setLanguageConfiguration('yaml', {
  ...conf,
  onEnterRules: [
    {
      beforeText: /:\s*([|>][+-]?\s*)?$/,
      action: { indentAction: monaco.languages.IndentAction.Indent },
    },
  ],
});

// Colours only. Monaco's own JSON support would add a worker and a second validator.
monaco.languages.register({ id: 'json' });
monaco.languages.setMonarchTokensProvider('json', {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'type'],
      [/"(?:[^"\\]|\\.)*"?/, 'string'],
      [/-?\d[\d.eE+-]*/, 'number'],
      [/\b(?:true|false|null)\b/, 'keyword'],
    ],
  },
});
monaco.languages.setLanguageConfiguration('json', {
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
});

export { monaco };
export type CodeEditor = monaco.editor.IStandaloneCodeEditor;
export type TextModel = monaco.editor.ITextModel;
