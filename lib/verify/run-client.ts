// One start of a client, with a home folder of its own and a mock model.

import { spawn, spawnSync, type StdioOptions, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Value } from '@/lib/core/document/value';
import type { ClientRun } from '@/lib/core/formats/client-run';
import { startModel, type Decide } from './mock-model';

export interface ClientJob {
  run: Pick<ClientRun, 'env' | 'home' | 'movesToHome'>;
  /** The program and its arguments. */
  command: readonly string[];
  project: string;
  /** An empty folder, for the client's home and its temporary files. */
  scratch: string;
  decide: Decide;
  /** Ends the client, with all that it started. */
  signal: AbortSignal;
  /** Plays the user of a client that reads its standard input. The client is ended when this is done. */
  converse?: (child: ChildProcess) => Promise<void>;
}

export interface Ending {
  output: string;
  /** Null if a signal ended it. */
  code: number | null;
  signal: NodeJS.Signals | null;
}

export function writeFiles(folder: string, files: Iterable<readonly [string, Value]>): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
}

/** Returns the whole environment: nothing of the user's is in it but the `PATH`. */
function prepare({ run, project, scratch }: ClientJob, url: string): NodeJS.ProcessEnv {
  const [home, temporary] = [join(scratch, 'home'), join(scratch, 'tmp')];
  for (const folder of [home, temporary]) mkdirSync(folder, { recursive: true });
  writeFiles(home, Object.entries(run.home(url, project)));
  const { movesToHome: moved } = run;
  if (moved !== undefined && existsSync(join(project, moved))) {
    cpSync(join(project, moved), join(home, moved), { recursive: true });
    rmSync(join(project, moved), { recursive: true });
  }

  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: temporary, ...run.env(url) };
  return env as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv;
}

function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already, with all that it started.
  }
}

async function runToEnd(job: ClientJob, env: NodeJS.ProcessEnv): Promise<Ending> {
  const {
    command: [program = '', ...args],
    project: cwd,
    scratch,
    signal,
    converse,
  } = job;
  // A client may exit before a full pipe has drained, and lose the rest. A file takes it all.
  const log = join(scratch, 'output.log');
  writeFileSync(log, '');
  const file = openSync(log, 'a');
  const stdio: StdioOptions = converse ? ['pipe', 'pipe', file] : ['ignore', file, file];
  const child = spawn(program, args, { cwd, env, stdio, detached: true });
  closeSync(file);
  child.stdout?.on('data', (chunk: Buffer) => appendFileSync(log, chunk));

  const end = (): void => endGroup(child);
  const exited = once(child, 'exit');
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  try {
    await Promise.race([exited, ...(converse ? [converse(child)] : [])]);
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
  await exited;
  return { output: readFileSync(log, 'utf8'), code: child.exitCode, signal: child.signalCode };
}

export async function runClient(job: ClientJob): Promise<Ending> {
  const model = await startModel(job.decide);
  try {
    const env = prepare(job, model.url);
    // Clients take the repository's top for the project's, and look no further up.
    spawnSync('git', ['init', '--quiet'], { cwd: job.project, env });
    return await runToEnd(job, env);
  } finally {
    model.stop();
  }
}
