import { formatBytes } from '@/lib/core/document/limits';
import { Refusal } from '../refusal';
import { readSettings, type Settings } from '../settings';
import type { Jobs } from './jobs';
import { Lane } from './lane';
import type { Job, Outcome, Stop } from './protocol';
import { tooMuchWork } from './too-much-work';

export interface JobTerms {
  /** The input's size. */
  bytes: number;
  /** Aborts when the client has gone. */
  signal?: AbortSignal;
  /** Shortens the server's time limit. */
  milliseconds?: number;
}

type Lanes = Record<'quick' | 'heavy' | 'publishing', Lane>;

const QUICK = { bytes: 128 * 1024, milliseconds: 1000 };
const ROOM_BYTES = 64 * 2 ** 20;
/** What a waiting request holds besides its body. */
const OVERHEAD_BYTES = 64 * 1024;
const LONGEST_WAIT_MS = 30_000;
const IDLE_MS = 10_000;

function openLanes({ workHeapMegabytes }: Settings): Lanes {
  // `serve` names the built worker. `next dev` has only the source, which each new process reads anew.
  const built = process.env.ROLESMITH_WORKER;
  const options = {
    command: built ? [built] : ['--import', 'tsx', 'lib/server/work/main.ts'],
    heapMegabytes: workHeapMegabytes,
    roomBytes: ROOM_BYTES,
    longestWaitMs: LONGEST_WAIT_MS,
    idleMs: IDLE_MS,
  };
  return {
    quick: new Lane(built ? { ...options, idleMs: undefined } : options),
    heavy: new Lane(options),
    publishing: new Lane(options),
  };
}

// Next bundles the API and each page by itself, and they must share the workers.
const shared = globalThis as { rolesmithLanes?: Lanes };

async function outcomeOf(
  lanes: Lanes,
  job: Job,
  { bytes, milliseconds, signal }: JobTerms & { milliseconds: number },
): Promise<Outcome> {
  const terms = { bytes: bytes + OVERHEAD_BYTES, milliseconds };
  // A publish writes, so it is never run twice, nor held up by people who have no token.
  if (job.name === 'publish') return lanes.publishing.run(job, terms);
  if (bytes <= QUICK.bytes) {
    // A small request can be much work too, and then starts again where it holds no others up.
    const trial = Math.min(milliseconds, QUICK.milliseconds);
    const outcome = await lanes.quick.run(job, { ...terms, milliseconds: trial });
    if (!('stop' in outcome) || outcome.stop !== 'time') return outcome;
  }
  return lanes.heavy.run(job, { ...terms, signal });
}

function errorOf(stop: Stop, milliseconds: number, { workHeapMegabytes }: Settings): Error {
  if (stop === 'failed') return new Error('A worker failed.');
  if (stop === 'time') return tooMuchWork(`${milliseconds / 1000} s of work`);
  if (stop === 'memory')
    return tooMuchWork(`${formatBytes(workHeapMegabytes * 2 ** 20)} of memory`);
  const limits = `${LONGEST_WAIT_MS / 1000} s and ${formatBytes(ROOM_BYTES)}`;
  const message = `The server is busy, and its queue is at its limit of ${limits}. Try again later.`;
  return new Refusal(503, 'server-busy', message);
}

/** Runs a job in another process, within the limits of time and memory. Past one, it throws a `Refusal`. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  terms: JobTerms,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const settings = readSettings();
  const milliseconds = Math.min(terms.milliseconds ?? Infinity, settings.workMilliseconds);
  shared.rolesmithLanes ??= openLanes(settings);
  const job = { name, input };
  const outcome = await outcomeOf(shared.rolesmithLanes, job, { ...terms, milliseconds });
  if ('stop' in outcome) throw errorOf(outcome.stop, milliseconds, settings);
  if ('refusal' in outcome) {
    const { status, code, message } = outcome.refusal;
    throw new Refusal(status, code, message);
  }
  return outcome.result as Awaited<ReturnType<Jobs[Name]>>;
}
