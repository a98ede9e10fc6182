import { createHmac } from 'node:crypto';
import type { RegistryStatus } from '@/lib/api-client/registry/answers';
import { Refusal } from '../refusal';
import { sameSecret } from '../secrets';
import type { Settings } from '../settings';

export const SESSION_COOKIE = 'rolesmith-registry';
export const SESSION_SECONDS = 30 * 86_400;

export type Standing = Pick<RegistryStatus, 'access' | 'hasToken'>;

export interface Credentials {
  bearer?: string;
  cookie?: string;
}

function signed(token: string, expiry: number): string {
  const signature = createHmac('sha256', token).update(`registry session until ${expiry}`);
  return `${expiry}.${signature.digest('base64url')}`;
}

/** Any instance with the token can check it, and a new token ends every session. */
export function sessionCookie(token: string, now: number = Date.now()): string {
  return signed(token, now + SESSION_SECONDS * 1000);
}

function proves(token: string, { bearer, cookie = '' }: Credentials, now: number): boolean {
  if (bearer !== undefined && sameSecret(bearer, token)) return true;
  const expiry = Number(cookie.split('.')[0]);
  return expiry > now && sameSecret(cookie, signed(token, expiry));
}

export function standingOf(
  { token, exposed, registryIsPublic }: Settings,
  credentials: Credentials,
  now: number = Date.now(),
): Standing {
  const hasToken = token !== undefined;
  const isMember = hasToken ? proves(token, credentials, now) : !exposed;
  if (isMember) return { access: 'publish', hasToken };
  return { access: registryIsPublic ? 'read' : 'none', hasToken };
}

export function demand({ access, hasToken }: Standing, needed: 'read' | 'publish'): void {
  if (access === 'publish' || access === needed) return;
  if (hasToken) {
    const message = `It takes the registry’s token to ${needed} roles here, and this request has none or a wrong one. The command line reads it from ROLESMITH_TOKEN.`;
    throw new Refusal(401, 'token-needed', message);
  }
  const message = `Other machines can reach this server, so nobody may ${needed} roles until it is started with ROLESMITH_TOKEN.`;
  throw new Refusal(403, 'registry-closed', message);
}
