// Monaco from our own bundle. Left alone, its React wrapper would fetch it from a CDN.
import { loader } from '@monaco-editor/react';
import * as monaco from 'monaco-editor/editor';
import { conf, language } from 'monaco-editor/languages/definitions/yaml/yaml';
import { JSON_GRAMMAR, MARKDOWN_GRAMMAR, TOML_GRAMMAR } from './grammars';
import './monaco-features';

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

const GRAMMARS = { json: JSON_GRAMMAR, toml: TOML_GRAMMAR, markdown: MARKDOWN_GRAMMAR };
for (const [id, grammar] of Object.entries(GRAMMARS)) {
  monaco.languages.register({ id });
  monaco.languages.setMonarchTokensProvider(id, grammar);
}
monaco.languages.setLanguageConfiguration('json', {
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
});

export { monaco };
export type CodeEditor = monaco.editor.IStandaloneCodeEditor;
export type TextModel = monaco.editor.ITextModel;
