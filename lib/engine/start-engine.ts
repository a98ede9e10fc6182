import { wrap } from 'comlink';
import type { Engine, RemoteEngine } from './engine';

export interface RunningEngine {
  engine: RemoteEngine;
  stop: () => void;
}

interface StartedWorker {
  worker: Worker;
  failure: Promise<string>;
}

function startWorker(): StartedWorker {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<string>((resolve) =>
    worker.addEventListener('error', ({ message }) =>
      resolve(message || 'its script did not load'),
    ),
  );
  return { worker, failure };
}

// Every page with this module opens a session. Its worker loads while the rest of the page does.
let spare = typeof window === 'undefined' ? undefined : startWorker();

export function startEngine(onFailure: (reason: string) => void): RunningEngine {
  const { worker, failure } = spare ?? startWorker();
  spare = undefined;
  void failure.then(onFailure);
  return { engine: wrap<Engine>(worker), stop: () => worker.terminate() };
}
