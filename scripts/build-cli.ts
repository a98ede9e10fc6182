import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../package.json';

// One bundle starts much faster than hundreds of modules. Its CommonJS parts need a `require`.
const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

rmSync('dist/chunks', { recursive: true, force: true });
await build({
  entryPoints: { rolesmith: 'lib/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  // Names stay, for stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  external: Object.keys(manifest.dependencies),
  banner: { js: BANNER },
  logLevel: 'warning',
});
