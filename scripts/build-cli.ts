import { build } from 'esbuild';

// One bundle starts much faster than hundreds of modules. Its CommonJS parts need a `require`.
const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

await build({
  entryPoints: { rolesmith: 'lib/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  external: ['next', 'open'],
  banner: { js: BANNER },
  logLevel: 'warning',
});
