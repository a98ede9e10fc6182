import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Their tests leave nothing behind in a process. */
const STATELESS = 'lib/{core,cli,drawing,library,links,mcp,report}';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    setupFiles: ['lib/testing/seed.ts'],
    testTimeout: 120_000,
    // Removing an unpacked repository can take as long as the test that read it.
    hookTimeout: 120_000,
    unstubEnvs: true,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: [`${STATELESS}/**/*.test.ts`],
          exclude: ['**/*.reference.test.ts'],
          // Loading the core anew for each file would take longer than most of these tests.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{lib,components}/**/*.test.ts'],
          exclude: [`${STATELESS}/**`, '**/*.reference.test.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'clients', include: ['conformance/*.test.ts'], isolate: false },
      },
      // These read third-party schemas and files, which are not part of this repository.
      {
        extends: true,
        test: { name: 'reference', include: ['lib/**/*.reference.test.ts'], isolate: false },
      },
    ],
  },
});
