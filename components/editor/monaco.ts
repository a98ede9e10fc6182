// Monaco, with the designer's languages.
import type { editor } from 'monaco-editor/editor';
import './generated/monaco.css';
import { JSON_GRAMMAR, MARKDOWN_GRAMMAR, TOML_GRAMMAR } from './grammars';
import { MONACO_ADDRESS } from './monaco-address';

const { monaco, yaml } = (await import(
  /* turbopackIgnore: true */ /* @vite-ignore */ MONACO_ADDRESS
)) as typeof import('./monaco-bundle');

self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
};

// Registered by hand, since Monaco's own rules for YAML do not indent after `|`.
monaco.languages.register({ id: 'yaml' });
monaco.languages.setMonarchTokensProvider('yaml', yaml.language);
monaco.languages.setLanguageConfiguration('yaml', {
  ...yaml.conf,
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
export type CodeEditor = editor.IStandaloneCodeEditor;
export type TextModel = editor.ITextModel;
