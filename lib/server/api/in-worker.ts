import type { Handler } from 'hono';
import { runJob } from '../work/run-job';

/** Hands a route to a worker. This thread only passes bytes on, so it parses and prints nothing. */
export function inWorker(name: 'validate' | 'export' | 'publish'): Handler {
  return async (context) => {
    const body = new Uint8Array(await context.req.arrayBuffer());
    const { signal } = context.req.raw;
    const { status, json } = await runJob(name, body, { bytes: body.length, signal });
    return context.body(json, status, { 'Content-Type': 'application/json' });
  };
}
