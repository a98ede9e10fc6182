import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium';
import type { Files } from './roles';

/** Each measurement gets a browser of its own, with nothing cached. */
export async function inBrowser<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(300_000);
    // The TypeScript runner wraps named functions in this, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (named) => named');
    return await work(page);
  } finally {
    await browser.close();
  }
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

export async function serveFolder(folder: string): Promise<string> {
  const server = createServer(({ url = '/' }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const path = pathname === '/' ? 'index.html' : pathname;
    readFile(join(folder, path)).then(
      (body) =>
        response
          .setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream')
          .end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Stores a workspace as the designer does, so that the next visit opens it at `open`. */
export async function storeWorkspace(
  page: Page,
  origin: string,
  files: Files,
  open: string,
): Promise<void> {
  await page.goto(origin);
  await page.getByText('No problems in').waitFor();
  await page.goto(`${origin}/api/health`);
  const entries = [...files];
  for (let start = 0; start < entries.length; start += 1000) {
    await page.evaluate(
      async (json) => {
        const opening = indexedDB.open('rolesmith');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const writing = opening.result.transaction(['workspaces', 'files'], 'readwrite');
        writing.objectStore('workspaces').put({ id: 'bench', name: 'Bench', createdAt: 0 });
        for (const [path, text] of JSON.parse(json) as string[][])
          writing
            .objectStore('files')
            .put({ workspace: 'bench', path, text, writer: 'bench', sequence: 0 });
        await new Promise((resolve) => (writing.oncomplete = resolve));
        opening.result.close();
      },
      JSON.stringify(entries.slice(start, start + 1000)),
    );
  }
  await page.evaluate((file) => {
    sessionStorage.setItem('rolesmith.workspace', 'bench');
    sessionStorage.setItem('rolesmith.open.bench', `${file}#0`);
  }, open);
}

export const OPEN_NODE = '[data-pane=review] [aria-current=true]';

/** Opens the stored workspace, and gives the time until it is checked, drawn and editable. */
export async function reopen(page: Page, origin: string): Promise<number> {
  const start = performance.now();
  await page.goto(origin);
  await page.getByText('No problems in').waitFor();
  await page.locator(OPEN_NODE).waitFor();
  await page.locator('.view-line').first().waitFor();
  return performance.now() - start;
}

/** The main thread's processor time for each step, with all that follows it within `restMs`. */
export async function mainThreadTimes(
  page: Page,
  steps: number,
  restMs: number,
  step: (index: number) => Promise<unknown>,
): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  };
  const times: number[] = [];
  let before = await busyMs();
  for (let index = 0; index < steps; index++) {
    await step(index);
    await page.waitForTimeout(restMs);
    const after = await busyMs();
    times.push(after - before);
    before = after;
  }
  await devtools.detach();
  return times;
}

/** The peak resident memory of the page's process, its workers included. */
export async function pageMegabytes(page: Page): Promise<number> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const statuses = await Promise.all(
    renderers.map(({ id }) => readFile(`/proc/${id}/status`, 'utf8')),
  );
  return Math.max(...statuses.map((status) => Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]))) / 1024;
}

/** The longest time that the main thread was busy at a stretch since the page was opened. */
export function longestTask(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'longtask', buffered: true });
    return Math.max(0, ...observer.takeRecords().map(({ duration }) => duration));
  });
}
