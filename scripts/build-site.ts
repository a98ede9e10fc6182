// The designer as plain files, which `rolesmith site` copies. Next cannot do this: its static export
// has no server actions, and fixes its path at build time.
import { resolve } from 'node:path';
import { build } from 'vite';

await build({
  configFile: false,
  root: 'site',
  base: './',
  publicDir: resolve('public'),
  logLevel: 'error',
  resolve: { alias: { '@': resolve('.') } },
  css: { postcss: resolve('.') },
  worker: { format: 'es' },
  build: {
    outDir: resolve('dist/site'),
    emptyOutDir: true,
    // The page's policy allows no font as data.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
