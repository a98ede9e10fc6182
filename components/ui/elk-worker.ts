import ELK, { type ELK as Elk } from 'elkjs/lib/elk-api';

let elk: Elk | undefined;

/** Lays out in a worker, so that the page stays responsive. */
export function elkWorker(): Elk {
  elk ??= new ELK({
    workerFactory: () =>
      new Worker(new URL('./elk.worker.ts', import.meta.url), { type: 'module' }),
  });
  return elk;
}
