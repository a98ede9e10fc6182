// One browser profile for all of a worker's tests. Its cache of compiled scripts saves a third of
// each page load. All else that a test leaves in it is removed.
import { test as base } from '@playwright/test';

const visited = new Set();

async function forget(context) {
  const devtools = await context.newCDPSession(context.pages()[0]);
  const storageTypes = 'local_storage,indexeddb,file_systems';
  for (const origin of visited)
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes });
  visited.clear();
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
    await forget(profile);
    profile.on('request', (request) => {
      if (request.url().startsWith('http')) visited.add(new URL(request.url()).origin);
    });
    await provide(profile);
    for (const event of ['request', 'console', 'weberror']) profile.removeAllListeners(event);
    // A page stores its last keystrokes as it goes. That must be over before they are removed.
    for (const page of profile.pages().slice(1)) {
      await page.goto('about:blank');
      await page.close();
    }
  },

  page: async ({ context, colorScheme }, provide) => {
    const page = await context.newPage();
    await page.emulateMedia({ colorScheme });
    await provide(page);
  },
});
