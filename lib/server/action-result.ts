import type { Refusal } from './refusal';

/** `error` is for people, and `code` is that of the HTTP API's refusal. */
export type ActionResult<Result> =
  { ok: true; result: Result } | { ok: false; error: string; code: string };

export function refusedAction({ message, code }: Refusal): ActionResult<never> {
  return { ok: false, error: message, code };
}
