import { join } from 'node:path';
import { inTurns, median, type Figure } from './figures';
import { inBrowser, serveFolder } from './pages';

/** Each stage of the first screen, and what shows that it is reached. */
const STAGES: readonly { stage: string; selector: string }[] = [
  { stage: 'the text can be edited', selector: '[data-pane=text] textarea' },
  { stage: 'the form can be edited', selector: '[data-pane=form] textarea' },
  { stage: 'Monaco has taken over', selector: '.view-line' },
];

/** For each selector, the time of the first frame that shows it. */
function timesUntil(address: string, selectors: string[]): Promise<number[]> {
  return inBrowser(async (page) => {
    await page.addInitScript((wanted) => {
      const timeOf = async (selector: string): Promise<number> => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(selector));
        return performance.now();
      };
      Object.assign(globalThis, { times: Promise.all(wanted.map(timeOf)) });
    }, selectors);
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate<number[]>('times');
  });
}

export async function coldLoad(origin: string, peers: string): Promise<Figure[]> {
  const swagger = await serveFolder(join(peers, 'swagger-editor-dist'));
  const selectors = STAGES.map(({ selector }) => selector);
  // The first visit warms the server, not the browser.
  await timesUntil(origin, selectors);
  const [ours, peer] = await inTurns(
    7,
    () => timesUntil(origin, selectors),
    () => timesUntil(swagger, ['.ace_line']),
  );
  return STAGES.map(({ stage }, index) => ({
    work: `Cold load until ${stage}, beside Swagger Editor`,
    unit: 'ms',
    ours: median(ours.map((times) => times[index] ?? NaN)),
    beside: median(peer.flat()),
  }));
}
