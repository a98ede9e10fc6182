import { isIP } from 'node:net';
import envPaths from 'env-paths';

export interface Settings {
  dataDir: string;
  databaseUrl?: string;
  token?: string;
  registryIsPublic: boolean;
  /** Names that the server answers to, besides addresses and `localhost`. */
  allowedHosts: string[];
  /** Other machines can reach it: directly, or through a reverse proxy. */
  exposed: boolean;
  behindProxy: boolean;
  requestsPerMinute: number;
  linkStorageBytes: number;
  /** The time and the heap for one request to validate, export or publish. */
  workMilliseconds: number;
  workHeapMegabytes: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

const WORK_MS = { fallback: 30_000, least: 1, most: 3_600_000 };
/** With less than the least, a worker could not even start. */
const WORK_MEMORY_MB = { fallback: 512, least: 64, most: 65_536 };

/** A setting that cannot be used. The message names it. */
export class SettingError extends Error {}

/** Takes a name or an address, with or without IPv6's brackets. */
export function isLoopback(host: string): boolean {
  const bare = host
    .replace(/^\[|\]$/g, '')
    .replace(/^::ffff:/i, '')
    .toLowerCase();
  return bare === 'localhost' || bare === '::1' || (isIP(bare) === 4 && bare.startsWith('127.'));
}

function wholeNumber(env: Environment, name: string, fallback: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (/^\d{1,12}$/.test(text)) return Number(text);
  throw new SettingError(`${name} must be a whole number, and is "${text}".`);
}

function numberWithin(
  env: Environment,
  name: string,
  { fallback, least, most }: Record<'fallback' | 'least' | 'most', number>,
): number {
  const number = wholeNumber(env, name, fallback);
  if (number >= least && number <= most) return number;
  throw new SettingError(`${name} must be from ${least} to ${most}, and is ${number}.`);
}

function isOn(env: Environment, name: string): boolean {
  const text = env[name]?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes'].includes(text)) return true;
  if (['', '0', 'false', 'no'].includes(text)) return false;
  throw new SettingError(`${name} must be 1 or 0, and is "${text}".`);
}

function hostNames(env: Environment): string[] {
  const entries = env.ROLESMITH_ALLOWED_HOSTS?.split(/[\s,]+/).filter(Boolean) ?? [];
  return entries.map((entry) => {
    const address = entry.includes('://') ? entry : `http://${entry}`;
    if (URL.canParse(address) && !entry.includes('*')) return new URL(address).hostname;
    throw new SettingError(`ROLESMITH_ALLOWED_HOSTS holds "${entry}", which is no host name.`);
  });
}

/** `serve` passes its `--host` on as `ROLESMITH_LISTENS_ON`. */
export function readSettings(env: Environment = process.env): Settings {
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;
  const databaseUrl = text('DATABASE_URL');
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new SettingError('DATABASE_URL must start with postgres://. Leave it unset for SQLite.');
  const listensOn = text('ROLESMITH_LISTENS_ON') ?? '127.0.0.1';
  const allowedHosts = [...hostNames(env), listensOn.toLowerCase()];
  const behindProxy = isOn(env, 'ROLESMITH_BEHIND_PROXY');
  return {
    dataDir: text('ROLESMITH_DATA_DIR') ?? envPaths('rolesmith', { suffix: '' }).data,
    databaseUrl,
    token: text('ROLESMITH_TOKEN'),
    registryIsPublic: isOn(env, 'ROLESMITH_PUBLIC_REGISTRY'),
    allowedHosts,
    exposed: behindProxy || !allowedHosts.every(isLoopback),
    behindProxy,
    requestsPerMinute: wholeNumber(env, 'ROLESMITH_REQUESTS_PER_MINUTE', 1200),
    linkStorageBytes: wholeNumber(env, 'ROLESMITH_LINK_STORAGE_MB', 1024) * 2 ** 20,
    workMilliseconds: numberWithin(env, 'ROLESMITH_WORK_MS', WORK_MS),
    workHeapMegabytes: numberWithin(env, 'ROLESMITH_WORK_MEMORY_MB', WORK_MEMORY_MB),
  };
}
