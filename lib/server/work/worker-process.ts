import { spawn, type ChildProcess } from 'node:child_process';
import type { Job, Outcome, Reply, Stop } from './protocol';

export interface WorkerOptions {
  /** What Node.js is given to run. */
  command: readonly string[];
  heapMegabytes: number;
}

/** V8 aborts when its heap is full, which on Windows is code 134. The system's own limit kills. */
function stopOf(code: number | null, signal: NodeJS.Signals | null): Stop {
  return signal === 'SIGABRT' || signal === 'SIGKILL' || code === 134 ? 'memory' : 'failed';
}

/**
 * Runs one job at a time. It is a process and no thread, because a thread that passes its
 * `resourceLimits` in one large allocation takes the whole server down with it.
 */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private isReady = false;
  private ended: Stop | undefined;
  private onReply: ((reply: Reply) => void) | undefined;

  constructor({ command, heapMegabytes }: WorkerOptions) {
    this.child = spawn(process.execPath, [`--max-old-space-size=${heapMegabytes}`, ...command], {
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      serialization: 'advanced',
    });
    this.child.on('message', (reply: Reply) => this.onReply?.(reply));
    this.child.on('error', () => this.end('failed'));
    this.child.on('exit', (code, signal) => this.end(stopOf(code, signal)));
  }

  get isAlive(): boolean {
    return this.ended === undefined;
  }

  /** The time that the process takes to start does not count against the job. */
  run(job: Job, milliseconds: number): Promise<Outcome> {
    return new Promise((resolve) => {
      let deadline: NodeJS.Timeout | undefined;
      const begin = (): void => {
        this.isReady = true;
        deadline = setTimeout(() => this.end('time'), milliseconds);
        this.child.send(job);
      };
      this.onReply = (reply) => {
        if (reply === 'ready') return begin();
        clearTimeout(deadline);
        this.onReply = undefined;
        resolve(reply);
      };
      if (this.isReady) begin();
    });
  }

  /** A job that is under way ends with `stop`. */
  end(stop: Stop = 'abandoned'): void {
    this.ended ??= stop;
    this.child.kill('SIGKILL');
    this.onReply?.({ stop: this.ended });
  }
}
