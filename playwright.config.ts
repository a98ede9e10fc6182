import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'browser', testIgnore: ['**/*.reference.spec.ts', '**/e2e/{package,firefox}/**'] },
    { name: 'firefox', testDir: 'e2e/firefox', fullyParallel: true },
    // One worker, because each would install the tarball for itself.
    { name: 'package', testDir: 'e2e/package', workers: 1 },
    // These read third-party files, which are not part of this repository.
    { name: 'reference', testMatch: '**/*.reference.spec.ts', fullyParallel: true },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findChromium(),
      // A test's page is closed before optimised code would pay: this saves a sixth of the run.
      args: ['--js-flags=--no-turbofan --no-maglev'],
    },
    screenshot: 'only-on-failure',
  },
});
