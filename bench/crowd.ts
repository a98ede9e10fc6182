import { readFileSync } from 'node:fs';
import { startServer } from '../lib/testing/server';
import { median, type Figure } from './figures';
import { ossaRoles } from './roles';

const CLIENTS = 50;
const SECONDS = 60;

function residentMegabytes(pid: number | undefined): number {
  return (
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid ?? ''}/status`, 'utf8'))?.[1]) / 1024
  );
}

/** Throws on any failed request, and if an acknowledged link is lost. */
export async function crowd(scratch: string): Promise<Figure[]> {
  const server = await startServer({
    ROLESMITH_DATA_DIR: scratch,
    ROLESMITH_REQUESTS_PER_MINUTE: '0',
  });
  const files = Array.from(ossaRoles(3), ([path, text]) => ({ path, text }));
  const links = new Map<string, string>();
  const call = async (path: string, body?: string): Promise<string> => {
    const response = await fetch(
      server.origin + path,
      body === undefined ? {} : { method: 'POST', body },
    );
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return text;
  };
  const end = Date.now() + SECONDS * 1000;
  const client = async (number: number): Promise<void> => {
    for (let round = 0; Date.now() < end; round++) {
      const body = `client ${number}, round ${round}`;
      links.set((JSON.parse(await call('/api/v1/links', body)) as { id: string }).id, body);
      await call('/api/v1/validate', JSON.stringify({ files }));
      await call('/api/v1/export', JSON.stringify({ files, targets: ['claude-code'] }));
      await call('/');
    }
  };

  const memory: number[] = [];
  const sampler = setInterval(() => memory.push(residentMegabytes(server.pid)), 1000);
  try {
    await Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
    clearInterval(sampler);
    for (const [id, body] of links)
      if ((await call(`/api/v1/links/${id}`)) !== body) throw new Error(`Link ${id} was lost.`);
  } finally {
    clearInterval(sampler);
    await server.stop();
  }
  const work = `Server memory under ${CLIENTS} clients (${links.size * 4} requests, none failed or lost): the last 20 s, beside the 20 s before`;
  return [
    { work, unit: 'MB', ours: median(memory.slice(-20)), beside: median(memory.slice(-40, -20)) },
  ];
}
