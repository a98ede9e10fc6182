import { rmSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import manifest from '../package.json';

// One bundle starts much faster than hundreds of modules. Its CommonJS parts need a `require`.
const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

const OPTIONS: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  // Names stay, for stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  external: Object.keys(manifest.dependencies),
  banner: { js: BANNER },
  logLevel: 'warning',
};

rmSync('dist/chunks', { recursive: true, force: true });
await build({
  ...OPTIONS,
  entryPoints: { rolesmith: 'lib/cli/main.ts' },
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
});
// The server's worker is built apart, since sharing would cut the command into more chunks.
await build({ ...OPTIONS, entryPoints: { worker: 'lib/server/work/main.ts' } });
