// The library is one module without imports, so that it runs in Node and in a browser alike.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';

const FOLDER = 'dist/library';
// These name no type of the core, so their declarations need nothing else.
const PUBLIC_MODULES = ['index', 'types', 'generated/target'];

rmSync(FOLDER, { recursive: true, force: true });
await build({
  entryPoints: ['lib/library/index.ts'],
  outdir: FOLDER,
  bundle: true,
  platform: 'browser',
  target: 'es2023',
  format: 'esm',
  logLevel: 'warning',
});

mkdirSync(`${FOLDER}/generated`);
for (const name of PUBLIC_MODULES) {
  const fileName = `lib/library/${name}.ts`;
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
    fileName,
    reportDiagnostics: true,
  });
  const [fault] = diagnostics;
  if (fault)
    throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  writeFileSync(`${FOLDER}/${name}.d.ts`, outputText);
}
