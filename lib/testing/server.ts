import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env.ROLESMITH_TEST_DATABASE_URL;

/** SQLite always, and PostgreSQL where a server is named. */
export const DIALECTS = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database, as settings and as a server's environment. `onEnd` takes the clean-up. */
export async function freshDatabase(dialect: string, onEnd: (cleanUp: () => unknown) => void) {
  const dataDir = mkdtempSync(join(tmpdir(), 'rolesmith-data-'));
  onEnd(() => rmSync(dataDir, { recursive: true, force: true }));
  let databaseUrl: string | undefined;
  if (POSTGRES && dialect === 'postgres') {
    const name = `test_${randomUUID().replaceAll('-', '')}`;
    await administer(`create database ${name}`);
    onEnd(() => administer(`drop database ${name} with (force)`));
    databaseUrl = Object.assign(new URL(POSTGRES), { pathname: name }).href;
  }
  return {
    dataDir,
    databaseUrl,
    env: { ROLESMITH_DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' },
  };
}

/** The production build, served by the real command on a free port. */
export async function startServer(
  env: Record<string, string>,
  args: string[] = [],
  command = resolve('dist/rolesmith.js'),
) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0', '--no-open', ...args], {
    env: { ...process.env, DATABASE_URL: '', ROLESMITH_TOKEN: '', ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  const address = await new Promise<string>((found, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const printed = /running at (\S+)\n/.exec((output += chunk));
      if (printed?.[1]) found(printed[1]);
    });
    exited.then(() => reject(new Error(`The server stopped: ${output}`)));
  });
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
  };
  return {
    pid: child.pid,
    address,
    origin: new URL(address).origin,
    log: () => output,
    stop: () => stop(),
    kill: () => stop('SIGKILL'),
  };
}
