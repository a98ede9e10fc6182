import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const PAGE =
  '<!doctype html><link rel="stylesheet" href="page.css"><div id="editor" style="width:420px;height:660px"></div><script src="page.js"></script>';

/** Writes a page that has the designer's Monaco, at the same size, and nothing else. */
export async function buildBareMonaco(folder: string, text: string): Promise<string> {
  const contents = `
    import * as monaco from 'monaco-editor/editor';
    import 'monaco-editor/features/register.all';
    import 'monaco-editor/languages/definitions/yaml/register';
    self.MonacoEnvironment = { getWorker: () => new Worker('worker.js') };
    const options = { value: ${JSON.stringify(text)}, language: 'yaml', wordWrap: 'on', minimap: { enabled: false } };
    monaco.editor.create(document.getElementById('editor'), options);`;
  const shared = { bundle: true, minify: true, logLevel: 'error' } as const;
  await build({
    ...shared,
    stdin: { contents, resolveDir: '.' },
    outfile: join(folder, 'page.js'),
    loader: { '.ttf': 'file' },
  });
  await build({
    ...shared,
    entryPoints: ['components/editor/editor.worker.ts'],
    outfile: join(folder, 'worker.js'),
  });
  writeFileSync(join(folder, 'index.html'), PAGE);
  return folder;
}
