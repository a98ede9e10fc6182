import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { buildBareMonaco } from './bare-monaco';
import { inTurns, median, percentile, type Figure } from './figures';
import {
  inBrowser,
  longestTask,
  mainThreadTimes,
  OPEN_NODE,
  pageMegabytes,
  reopen,
  serveFolder,
  storeWorkspace,
} from './pages';
import { claudeAgents, nameOf, ossaRoles, type Shape } from './roles';

/** In every workspace of `families`, this role has no children. */
const LEAF = `${nameOf(9)}.role.yaml`;
const TYPING_GAP_MS = 120;

function withWorkspace<Result>(
  origin: string,
  count: number,
  work: (page: Page, openingMs: number) => Promise<Result>,
  shape: Shape = 'families',
): Promise<Result> {
  return inBrowser(async (page) => {
    await storeWorkspace(page, origin, ossaRoles(count, shape), LEAF);
    return work(page, await reopen(page, origin));
  });
}

async function typingCost(page: Page): Promise<number> {
  await page.locator('.view-lines').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Backspace');
  await page.waitForTimeout(2000);
  const text = ' and then look at every change once more before it goes out'.repeat(2);
  const times = await mainThreadTimes(page, text.length, TYPING_GAP_MS, (index) =>
    page.keyboard.type(text.charAt(index)),
  );
  // The first keystrokes compile the code that the others run.
  return percentile(times.slice(15), 0.95);
}

function typingInAgent(origin: string): Promise<number> {
  return inBrowser(async (page) => {
    const agents = claudeAgents(1000, '.claude/agents');
    await storeWorkspace(page, origin, agents, `.claude/agents/${nameOf(9)}.md`);
    await page.goto(origin);
    await page.getByRole('button', { name: 'Edit', exact: true }).click();
    await page.locator(OPEN_NODE).waitFor();
    return typingCost(page);
  });
}

export async function keystroke(origin: string, scratch: string): Promise<Figure[]> {
  const folder = await buildBareMonaco(
    mkdtempSync(join(scratch, 'monaco-')),
    ossaRoles(10).get(LEAF) ?? '',
  );
  const bare = await serveFolder(folder);
  const typingInBare = (): Promise<number> =>
    inBrowser(async (page) => {
      await page.goto(bare);
      return typingCost(page);
    });
  const files = {
    'a manifest': () => withWorkspace(origin, 1000, typingCost),
    'a Claude Code agent': () => typingInAgent(origin),
  };

  const figures: Figure[] = [];
  for (const [file, typing] of Object.entries(files)) {
    const [ours, beside] = await inTurns(3, typing, typingInBare);
    const work = `A keystroke in ${file} among 1,000, beside a bare Monaco`;
    figures.push({ work, unit: 'ms', ours: median(ours), beside: median(beside) });
  }
  return figures;
}

/** Breaks and fixes the role's version, and times each keystroke until its problem and its node show that. */
async function feedbackDelay(page: Page): Promise<number> {
  await page.locator('.view-line', { hasText: '1.0.0' }).click();
  await page.keyboard.press('End');
  await page.waitForTimeout(2000);
  const delays: number[] = [];
  for (let round = 0; round < 20; round++) {
    const breaks = round % 2 === 0;
    const watch = await page.evaluateHandle(
      ([node, broken]) => {
        const delay = new Promise<number>((resolve) => {
          let pressed = 0;
          addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), {
            capture: true,
            once: true,
          });
          const observer = new MutationObserver(() => {
            const signs = [
              `${node} [aria-label="1 error"]`,
              '[data-pane=problems] .lucide-circle-x',
            ];
            if (signs.some((sign) => Boolean(document.querySelector(sign)) !== broken)) return;
            observer.disconnect();
            resolve(performance.now() - pressed);
          });
          observer.observe(document.body, { childList: true, subtree: true });
        });
        return { delay };
      },
      [OPEN_NODE, breaks] as const,
    );
    await page.keyboard.press(breaks ? 'x' : 'Backspace');
    delays.push(await watch.evaluate(({ delay }) => delay));
    await page.waitForTimeout(600);
  }
  return median(delays);
}

export async function feedback(origin: string): Promise<Figure[]> {
  const [ours, beside] = [
    await withWorkspace(origin, 5000, feedbackDelay),
    await withWorkspace(origin, 10, feedbackDelay),
  ];
  return [
    {
      work: 'A keystroke until problems and graph are current, 5,000 roles, beside 10',
      unit: 'ms',
      ours,
      beside,
    },
  ];
}

async function meanStep(page: Page, step: (index: number) => Promise<unknown>): Promise<number> {
  await page.waitForTimeout(1000);
  const times = await mainThreadTimes(page, 30, 50, step);
  return times.reduce((sum, time) => sum + time) / times.length;
}

async function movingCosts(page: Page): Promise<number[]> {
  const map = page.getByRole('region', { name: 'Map' });
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  await map.locator('[data-kind=group]').first().waitFor();
  await map.getByRole('button', { name: 'Expand all' }).click();
  await map.locator('[data-kind=ossa]').first().waitFor();
  const { x = 0, y = 0 } = (await map.locator('.react-flow__pane').boundingBox()) ?? {};
  // The middle button pans also where a node lies under the pointer.
  await page.mouse.move(x + 350, y + 350);
  await page.mouse.down({ button: 'middle' });
  const pan = await meanStep(page, (index) =>
    page.mouse.move(x + 340 - index * 10, y + 345 - index * 5),
  );
  await page.mouse.up({ button: 'middle' });

  const scroll = (): Promise<number> => meanStep(page, () => page.mouse.wheel(0, 100));
  await page.mouse.move(100, 400);
  const list = await scroll();
  await page.getByRole('button', { name: 'Permissions' }).click();
  await page.getByRole('gridcell').first().waitFor();
  await page.mouse.move(x + 200, y + 400);
  return [pan, list, await scroll()];
}

export async function moving(origin: string): Promise<Figure[]> {
  const [large, small] = [
    await withWorkspace(origin, 5000, movingCosts),
    await withWorkspace(origin, 200, movingCosts),
  ];
  return [
    'A pan step in the map, all groups expanded',
    'A scroll step in the list',
    'A scroll step in the matrix',
  ].map((step, index) => ({
    work: `${step}, 5,000 roles, beside 200`,
    unit: 'ms',
    ours: large[index] ?? NaN,
    beside: small[index] ?? NaN,
  }));
}

export async function reopening(origin: string): Promise<Figure[]> {
  const costOf = (count: number, shape?: Shape): Promise<Record<'ms' | 'MB' | 'blocked', number>> =>
    withWorkspace(
      origin,
      count,
      async (page, ms) => ({ ms, MB: await pageMegabytes(page), blocked: await longestTask(page) }),
      shape,
    );
  const [large, small] = [await costOf(10_000), await costOf(1000)];
  const [tangle, families] = [await costOf(5000, 'tangle'), await costOf(5000)];
  const work = 'Reopening 10,000 roles, beside 1,000';
  return [
    { work: `${work}: time`, unit: 'ms', ours: large.ms, beside: small.ms },
    { work: `${work}: memory`, unit: 'MB', ours: large.MB, beside: small.MB },
    {
      work: 'Reopening 5,000 roles in one tangle, beside separate families',
      unit: 'ms',
      ours: tangle.ms,
      beside: families.ms,
    },
    {
      work: 'The longest task while 5,000 roles open, in either shape, beside 1,000',
      unit: 'ms',
      ours: Math.max(tangle.blocked, families.blocked),
      beside: small.blocked,
    },
  ];
}
