import { wrap } from 'comlink';
import type { Engine, RemoteEngine } from './engine';

export interface RunningEngine {
  engine: RemoteEngine;
  stop: () => void;
}

export function startEngine(onFailure: (reason: string) => void): RunningEngine {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (event) =>
    onFailure(event.message || 'its script did not load'),
  );
  return { engine: wrap<Engine>(worker), stop: () => worker.terminate() };
}
