import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import which from 'which';
import type { Reached, RunEvent, RunOrder } from './protocol';

export interface Launcher {
  /** The script that `runner-main.ts` is built into. */
  runner: string;
  /** See `isolatingCommand`. */
  isolation: readonly string[];
  signal: AbortSignal;
}

/** A relative entry would lead into the set-up, whose programs are never run. */
function searchPath(): string {
  return (process.env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter);
}

export function findProgram(command: string): string | undefined {
  return which.sync(command, { path: searchPath(), nothrow: true }) ?? undefined;
}

/** Carries out an order in a process of its own. Returns why the client failed, if it did. */
export async function launch(
  order: Omit<RunOrder, 'folder'>,
  { runner, isolation, signal }: Launcher,
  onReached: (reached: Reached) => void,
): Promise<string | undefined> {
  signal.throwIfAborted();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rolesmith-verify-')));
  const [program, ...args] = [...isolation, process.execPath, runner];
  const child = spawn(program, args, {
    cwd: tmpdir(),
    env: { PATH: searchPath(), NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    // Ctrl+C must not end it before it has cleaned up.
    detached: true,
  });
  const cancel = (): void => {
    if (child.connected) child.disconnect();
  };
  signal.addEventListener('abort', cancel);

  let failure: string | undefined = 'could not be started.';
  child.on('message', (event: RunEvent) => {
    if ('reached' in event) onReached(event.reached);
    else failure = 'failure' in event ? event.failure : undefined;
  });
  child.send({ ...order, folder } satisfies RunOrder, () => undefined);
  try {
    await Promise.all([once(child, 'exit'), once(child, 'disconnect')]);
  } finally {
    signal.removeEventListener('abort', cancel);
    rmSync(folder, { recursive: true, force: true });
  }
  signal.throwIfAborted();
  return failure;
}
