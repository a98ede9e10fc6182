import { Hono } from 'hono';
import * as z from 'zod';
import { LARGEST_SHORT_LINK, LONGEST_LIFETIME_SECONDS } from '@/lib/links/short-link';
import { withDatabase } from '../database/connect';
import { LinkStore } from '../link-store';
import { Refusal } from '../refusal';
import { bearerOf } from '../secrets';
import { readSettings } from '../settings';
import { checked, limitBody } from './requests';

const querySchema = z.object({
  expires: z.coerce.number().int().min(1).max(LONGEST_LIFETIME_SECONDS).optional(),
});

function withLinks<Result>(work: (links: LinkStore) => Promise<Result>): Promise<Result> {
  return withDatabase((database) => work(new LinkStore(database, readSettings().linkStorageBytes)));
}

function noSuchLink(): Refusal {
  return new Refusal(
    404,
    'link-not-found',
    'This link has expired, was revoked, or never existed on this server.',
  );
}

/** PostgreSQL takes a NUL in a query for an error of ours. */
function idOf(text: string): string {
  if (/^[\w-]{22}$/.test(text)) return text;
  throw noSuchLink();
}

export const linkRoutes = new Hono()
  .post('/', limitBody(LARGEST_SHORT_LINK), async (context) => {
    const { expires } = checked(querySchema, context.req.query());
    const ciphertext = Buffer.from(await context.req.arrayBuffer());
    if (ciphertext.length === 0)
      throw new Refusal(400, 'malformed-request', 'The body must hold the ciphertext.');
    return context.json(await withLinks((links) => links.create(ciphertext, expires)), 201);
  })
  .get('/:id', async (context) => {
    const id = idOf(context.req.param('id'));
    const ciphertext = await withLinks((links) => links.read(id));
    if (!ciphertext) throw noSuchLink();
    return context.body(new Uint8Array(ciphertext), 200, {
      'Content-Type': 'application/octet-stream',
    });
  })
  .delete('/:id', async (context) => {
    const [id, token] = [
      idOf(context.req.param('id')),
      bearerOf(context.req.header('Authorization')) ?? '',
    ];
    if (await withLinks((links) => links.revoke(id, token))) return context.body(null, 204);
    if (!(await withLinks((links) => links.read(id)))) throw noSuchLink();
    throw new Refusal(
      403,
      'wrong-revoke-token',
      'Only the token that was given when the link was made revokes it.',
    );
  });
