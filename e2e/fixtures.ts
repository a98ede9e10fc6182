import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { expect, test as inNewContext } from '@playwright/test';
import { freshDatabase, startServer } from '../lib/testing/server';
import { violationsOn, WCAG } from './axe';
import { Designer } from './designer';
import { test as inProfile } from './profile';

/** Collects console errors, and requests to other origins. */
export function watch(context, origin, faults) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith('data:') && new URL(url).origin !== origin)
      faults.push(`Request to ${url}`);
  });
}

/** Writes `{path: content}` into a folder, and returns the folder. */
export function writeFolder(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

const FIXTURES = {
  origin: [
    async ({}, provide) => {
      const cleanUps = [];
      const { env } = await freshDatabase('sqlite', (cleanUp) => cleanUps.push(cleanUp));
      const { origin, stop } = await startServer(env);
      await provide(origin);
      await stop();
      for (const cleanUp of cleanUps) cleanUp();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ origin }, provide) => provide(origin),

  // Every test fails if the console shows an error or a request leaves the origin.
  faults: [
    async ({ context, origin }, provide) => {
      const faults = [];
      watch(context, origin, faults);
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  designer: async ({ page }, provide) => provide(await new Designer(page).visit('/')),

  /** The page of a second browser, which shares no storage with the first. */
  otherBrowser: async ({ browser, origin, faults }, provide) => {
    const context = await browser.newContext();
    watch(context, origin, faults);
    await provide(new Designer(await context.newPage()));
    await context.close();
  },

  folderOf: async ({}, provide, testInfo) =>
    provide((files) => writeFolder(testInfo.outputPath('repo'), files)),
};

export const test = inProfile.extend(FIXTURES);

/** For a test that changes its whole context, or has a server of its own. */
export const isolatedTest = inNewContext.extend(FIXTURES);

export { expect };

export async function expectAccessible(page) {
  expect(await violationsOn(page, { tags: WCAG })).toEqual([]);
}
