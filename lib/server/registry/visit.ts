import { cookies, headers } from 'next/headers';
import { Refusal } from '../refusal';
import { bearerOf } from '../secrets';
import { SESSION_COOKIE, type Standing } from './access';
import { withCatalog, type Catalog } from './catalog';
import { currentStanding } from './sessions';

export type Barrier = { state: 'locked'; hasToken: boolean } | { state: 'down'; reason: string };

export type Visit<Found> = Barrier | { state: 'open'; found: Found };

export type SearchParams = Record<string, string | string[] | undefined>;

export async function visitorStanding(): Promise<Standing> {
  return currentStanding({
    bearer: bearerOf((await headers()).get('Authorization')),
    cookie: (await cookies()).get(SESSION_COOKIE)?.value,
  });
}

/** The only way from a page to the registry's data, so that no page can forget the token. */
export async function visit<Found>(
  read: (catalog: Catalog) => Promise<Found>,
): Promise<Visit<Found>> {
  const { access, hasToken } = await visitorStanding();
  if (access === 'none') return { state: 'locked', hasToken };
  try {
    return { state: 'open', found: await withCatalog(read) };
  } catch (error) {
    if (error instanceof Refusal) return { state: 'down', reason: error.message };
    throw error;
  }
}

export function textParam(params: SearchParams, key: string): string {
  return [params[key]].flat()[0] ?? '';
}

/** The address by which the visitor reached this server. */
export async function ownOrigin(): Promise<string> {
  const given = await headers();
  const isSecure = given.get('X-Forwarded-Proto')?.startsWith('https');
  return `${isSecure ? 'https' : 'http'}://${given.get('Host') ?? ''}`;
}
