// Puppeteer drives Firefox, since Playwright sends a command that Firefox ESR does not have.
import { expect, test as base } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import which from 'which';
import { startServer } from '../../lib/testing/server';

function findFirefox() {
  const found = ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true }));
  const path = process.env.FIREFOX_PATH ?? found.find(Boolean);
  if (!path) throw new Error('Firefox is not on the PATH. Install it, or set FIREFOX_PATH.');
  return path;
}

/** The workbench in one page. */
class Designer {
  constructor(page) {
    this.page = page;
  }

  click(name) {
    const button = `::-p-xpath((//button[normalize-space()="${name}"])[last()])`;
    return this.page.locator(button).click();
  }

  async fill(label, text) {
    const field = `::-p-xpath(//*[@id=//label[normalize-space()="${label}"]/@for])`;
    await this.page.locator(field).click({ count: 3 });
    await this.page.keyboard.type(text);
  }

  /** Waits until the text is within what the selector finds. */
  expectText(selector, text) {
    const read = () => this.page.$$eval(selector, (all) => all.map((one) => one.textContent));
    return expect.poll(async () => (await read()).join().replace(/\s/g, ' ')).toContain(text);
  }
}

export const test = base.extend({
  firefox: [
    async ({}, provide) => {
      const firefox = await puppeteer.launch({
        browser: 'firefox',
        executablePath: findFirefox(),
        defaultViewport: { width: 1440, height: 900 },
      });
      await provide(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],

  /** Opens an address with empty storage. An error in the page fails the test. */
  visit: async ({ firefox }, provide) => {
    const [contexts, errors] = [[], []];
    await provide(async (address) => {
      contexts.push(await firefox.createBrowserContext());
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(address);
      return new Designer(page);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  serve: async ({}, provide, testInfo) => {
    const servers = [];
    await provide(async (...args) => {
      servers.push(await startServer({ ROLESMITH_DATA_DIR: testInfo.outputPath('data') }, args));
      return servers.at(-1).address;
    });
    for (const { stop } of servers) await stop();
  },
});
