// One browser profile for all of a worker's tests. Its cache of compiled scripts halves the cost of
// a page load, which is most of a test's. All else that a test leaves in it is removed.
import { test as base } from '@playwright/test';

async function forget(context, origins) {
  const [blank, ...others] = context.pages();
  await Promise.all(others.map((page) => page.close()));
  const devtools = await context.newCDPSession(blank);
  const storageTypes = 'local_storage,indexeddb,file_systems';
  for (const origin of origins)
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes });
  await devtools.detach();
  await context.clearCookies();
  await context.clearPermissions();
}

export const test = base.extend({
  profile: [
    async ({ playwright, origin }, provide, { project }) => {
      const { launchOptions, viewport } = project.use;
      const options = { ...launchOptions, viewport, baseURL: origin };
      const context = await playwright.chromium.launchPersistentContext('', options);
      await provide(context);
      await context.close();
    },
    { scope: 'worker' },
  ],
  origin: [undefined, { scope: 'worker' }],

  context: async ({ profile }, provide) => {
    const origins = new Set();
    profile.on('request', (request) => {
      if (request.url().startsWith('http')) origins.add(new URL(request.url()).origin);
    });
    await provide(profile);
    for (const event of ['request', 'console', 'weberror']) profile.removeAllListeners(event);
    await forget(profile, origins);
  },

  page: async ({ context, colorScheme }, provide) => {
    const page = await context.newPage();
    await page.emulateMedia({ colorScheme });
    await provide(page);
  },
});
