// A worker: the process that `WorkerProcess` starts.
import { Worker } from 'node:worker_threads';
import { waitForLocksInPlace } from '../database/connect';
import { logFailure } from '../log-failure';
import { Refusal } from '../refusal';
import { JOBS, type Jobs } from './jobs';
import type { Job, Outcome, Reply } from './protocol';

// A job keeps the main thread from noticing that the server, and with it the deadline, is gone.
const WATCHDOG = `setInterval(() => {
  if (process.ppid !== ${process.ppid}) process.kill(process.pid, 'SIGKILL');
}, 500)`;

async function outcomeOf({ name, input }: Job): Promise<Outcome> {
  try {
    return { result: await JOBS[name as keyof Jobs](input as never) };
  } catch (error) {
    if (error instanceof Refusal) {
      const { status, code, message } = error;
      return { refusal: { status, code, message } };
    }
    // A text can outgrow the longest string before it fills the heap.
    if (error instanceof RangeError && error.message === 'Invalid string length')
      return { stop: 'memory' };
    logFailure(error);
    return { stop: 'failed' };
  }
}

function reply(message: Reply): void {
  // It fails only if the server is gone.
  process.send?.(message, (error: Error | null) => error && process.exit());
}

waitForLocksInPlace();
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
process.on('disconnect', () => process.exit());
process.on('message', (job: Job) => void outcomeOf(job).then(reply));
reply('ready');
