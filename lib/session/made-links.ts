import * as z from 'zod/mini';
import { ApiError } from '@/lib/api-client/call-api';
import { revoke, shorten } from '@/lib/links/short-link';
import { browserSettings } from '@/lib/backends/web-storage';

// One key a link, so that two tabs never write over each other's.
const PREFIX = 'rolesmith.link.v1.';

const madeSchema = z.object({
  id: z.string(),
  path: z.string(),
  revokeToken: z.string(),
  expiresAt: z.nullable(z.string()),
  name: z.string(),
  madeAt: z.number(),
});

/** A short link that this browser made, and so can revoke. */
export type MadeLink = z.infer<typeof madeSchema>;

function parse(text: string | null): MadeLink | undefined {
  try {
    return madeSchema.safeParse(JSON.parse(text ?? '')).data;
  } catch {
    return undefined;
  }
}

/** Those that have not expired, the newest first. */
export function madeLinks(): MadeLink[] {
  const now = new Date().toISOString();
  return browserSettings
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => parse(browserSettings.getItem(key)) ?? [])
    .filter(({ expiresAt }) => expiresAt === null || expiresAt > now)
    .sort((a, b) => b.madeAt - a.madeAt);
}

export async function makeShortLink(
  name: string,
  fragment: string,
  lifetimeSeconds?: number,
): Promise<MadeLink> {
  const link = {
    ...(await shorten(location.origin, fragment, lifetimeSeconds)),
    name,
    madeAt: Date.now(),
  };
  browserSettings.setItem(PREFIX + link.id, JSON.stringify(link));
  return link;
}

export async function revokeMadeLink(link: MadeLink): Promise<void> {
  try {
    await revoke(location.origin, link);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'link-not-found')) throw error;
  }
  browserSettings.removeItem(PREFIX + link.id);
}
