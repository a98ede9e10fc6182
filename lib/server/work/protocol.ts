import type { Refusal } from '../refusal';

/** `name` is a key of `JOBS`. */
export interface Job {
  name: string;
  input: unknown;
}

/**
 * Why a job has no result. It ran out of `time` or `memory`, got no turn in a `busy` lane, was
 * `abandoned` by its client, or `failed` by a fault of ours, which is in the log.
 */
export type Stop = 'time' | 'memory' | 'busy' | 'abandoned' | 'failed';

export type Outcome =
  { result: unknown } | { refusal: Pick<Refusal, 'status' | 'code' | 'message'> } | { stop: Stop };

/** A worker says `ready` once, and then gives one outcome for each job. */
export type Reply = 'ready' | Outcome;
