import type { Job, Outcome, Stop } from './protocol';
import { WorkerProcess, type WorkerOptions } from './worker-process';

export interface LaneOptions extends WorkerOptions {
  /** For all the jobs that wait. */
  roomBytes: number;
  longestWaitMs: number;
  /** A process with nothing to do ends after this, and gives its memory back. Left out, it stays. */
  idleMs?: number;
}

export interface Terms {
  bytes: number;
  /** From the job's start. */
  milliseconds: number;
  /** Abandons the job, whether it waits or runs. */
  signal?: AbortSignal;
}

interface Ticket extends Terms {
  job: Job;
  timeout: NodeJS.Timeout;
  settle: (outcome: Outcome) => void;
}

/** A bounded queue before one worker, which is started when it is needed and replaced when it ends. */
export class Lane {
  private readonly waiting = new Set<Ticket>();
  private running: Ticket | undefined;
  private worker: WorkerProcess | undefined;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly options: LaneOptions) {}

  run(job: Job, terms: Terms): Promise<Outcome> {
    const { bytes, signal } = terms;
    if (signal?.aborted) return Promise.resolve({ stop: 'abandoned' });
    const taken = [...this.waiting].reduce((sum, ticket) => sum + ticket.bytes, 0);
    if (taken + bytes > this.options.roomBytes) return Promise.resolve({ stop: 'busy' });

    return new Promise((settle) => {
      const timeout = setTimeout(() => this.stop(ticket, 'busy'), this.options.longestWaitMs);
      const ticket: Ticket = { ...terms, job, timeout, settle };
      signal?.addEventListener('abort', () => this.stop(ticket, 'abandoned'));
      this.waiting.add(ticket);
      if (!this.running) void this.workOff();
    });
  }

  private stop(ticket: Ticket, stop: Stop): void {
    clearTimeout(ticket.timeout);
    if (this.waiting.delete(ticket)) ticket.settle({ stop });
    else if (ticket === this.running) this.worker?.end(stop);
  }

  private async workOff(): Promise<void> {
    clearTimeout(this.idle);
    // A set's iterator also visits what is added on the way.
    for (const ticket of this.waiting) {
      this.waiting.delete(ticket);
      clearTimeout(ticket.timeout);
      this.running = ticket;
      ticket.settle(await this.attempt(ticket).catch((): Outcome => ({ stop: 'failed' })));
    }
    this.running = undefined;
    const { idleMs } = this.options;
    if (idleMs !== undefined) this.idle = setTimeout(() => this.worker?.end(), idleMs);
  }

  private async attempt({ job, milliseconds }: Ticket): Promise<Outcome> {
    if (!this.worker?.isAlive) this.worker = new WorkerProcess(this.options);
    return this.worker.run(job, milliseconds);
  }
}
