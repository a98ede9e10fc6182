import { expect, it } from 'vitest';
import { Lane } from './lane';

const LONG = 100_000;

function openLane(options) {
  const lane = new Lane({
    command: ['lib/server/work/testing/worker.mjs'],
    heapMegabytes: 64,
    roomBytes: 2,
    longestWaitMs: LONG,
    idleMs: 1,
    ...options,
  });
  return (name, terms) =>
    lane.run({ name, input: null }, { bytes: 1, milliseconds: LONG, ...terms });
}

const ANSWERED = { result: expect.any(Number) };

it('keeps its worker while there is work, and ends it when there is none', async () => {
  const run = openLane();
  const [first, second] = await Promise.all([run('pid'), run('pid')]);
  expect([first, second]).toEqual([ANSWERED, first]);
  await expect.poll(() => isRunning(first.result), { timeout: LONG }).toBe(false);
  expect(await run('pid')).toEqual(ANSWERED);
});

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

it.each([
  ['spin', { milliseconds: 1 }, 'time'],
  ['hoard', {}, 'memory'],
  ['crash', {}, 'failed'],
])('stops a job that would %s, and does the next', async (name, terms, stop) => {
  const run = openLane();
  expect(await Promise.all([run(name, terms), run('pid')])).toEqual([{ stop }, ANSWERED]);
});

it('fails each job if its worker cannot start', async () => {
  const run = openLane({ command: ['--eval', 'process.exit(1)'] });
  expect(await Promise.all([run('pid'), run('pid')])).toEqual(Array(2).fill({ stop: 'failed' }));
});

it('turns a job away from a full queue, and drops those that are abandoned', async () => {
  const run = openLane();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const outcomes = Promise.all([
    run('spin', { signal: running.signal }),
    run('spin', { signal: waiting.signal }),
    run('pid'),
  ]);
  expect(await run('pid')).toEqual({ stop: 'busy' });
  waiting.abort();
  running.abort();
  expect(await outcomes).toEqual([{ stop: 'abandoned' }, { stop: 'abandoned' }, ANSWERED]);
});

it('gives up on a job that gets no turn', async () => {
  const run = openLane({ longestWaitMs: 1 });
  const client = new AbortController();
  const running = run('spin', { signal: client.signal });
  expect(await run('pid')).toEqual({ stop: 'busy' });
  client.abort();
  expect(await running).toEqual({ stop: 'abandoned' });
});
