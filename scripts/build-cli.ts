import { rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { PRECOMPILED_COMMANDS, scriptAt } from '../lib/cli/precompiled';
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
// These are built apart, since sharing would cut the command into more chunks.
await build({
  ...OPTIONS,
  entryPoints: { worker: 'lib/server/work/main.ts', 'client-runner': 'lib/verify/runner-main.ts' },
});

// See lib/cli/precompiled.ts. The other commands are never run from this script, and stay out of it.
const SCRIPT = 'dist/precompiled.cjs';
const withoutOtherCommands: Plugin = {
  name: 'without-other-commands',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\// }, ({ kind, importer, path }) =>
      kind === 'dynamic-import' &&
      importer.endsWith('program.ts') &&
      !PRECOMPILED_COMMANDS.includes(basename(path))
        ? { external: true }
        : undefined,
    ),
};
await build({
  ...OPTIONS,
  outdir: undefined,
  outfile: SCRIPT,
  entryPoints: ['lib/cli/program.ts'],
  format: 'cjs',
  banner: { js: '(function (module, require) {"use strict";' },
  footer: { js: '})' },
  plugins: [withoutOtherCommands],
});
// Or V8 would compile a function only when it is first called.
setFlagsFromString('--no-lazy');
const script = scriptAt(SCRIPT);
setFlagsFromString('--lazy');
writeFileSync(`${SCRIPT}.cache`, script.createCachedData());
