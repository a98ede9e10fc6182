// Monaco as one plain module, which a browser fetches and compiles in the background while the first
// screen starts. Next would wrap it in functions, which are compiled on the page's own thread.
import { build } from 'esbuild';

await build({
  entryPoints: { monaco: 'components/editor/monaco-bundle.ts' },
  outdir: 'components/editor/generated',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.ttf': 'file' },
  logLevel: 'warning',
});
