// The process that holds the mock model and the client, in a network namespace where there is one.
// It cleans up by itself, so that nothing is left even if the command that started it is killed.

import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { errorMessage } from '@/lib/core/document/wording';
import type { RunEvent, RunOrder } from './protocol';
import { AgentRunner } from './reach-agents';

const cancelled = new AbortController();
process.on('disconnect', () => cancelled.abort());

function send(event: RunEvent): Promise<unknown> {
  return new Promise((resolve) => process.send?.(event, resolve));
}

const [order] = (await once(process, 'message')) as [RunOrder];
const last = await new AgentRunner(order, cancelled.signal, (reached) => void send({ reached }))
  .runAll()
  .then(
    (): RunEvent => ({ isDone: true }),
    (error: unknown): RunEvent => ({ failure: errorMessage(error) }),
  );
rmSync(order.folder, { recursive: true, force: true, maxRetries: 5 });
await send(last);
process.exit();
