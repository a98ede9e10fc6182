import { Hono } from 'hono';
import * as z from 'zod';
import { formatBytes } from '@/lib/core/document/limits';
import { LARGEST_SHORT_LINK, LONGEST_LIFETIME_SECONDS, storedSchema } from '@/lib/links/short-link';
import { withDatabase } from '../database/connect';
import { LinkStore } from '../link-store';
import { Refusal } from '../refusal';
import { bearerOf } from '../secrets';
import { readSettings } from '../settings';
import { described } from './operation';
import { checked, limitBody } from './requests';

const querySchema = z.object({
  expires: z.coerce
    .number()
    .int()
    .min(1)
    .max(LONGEST_LIFETIME_SECONDS)
    .optional()
    .describe('Seconds from now. Left out, never.'),
});

const CREATE = described({
  id: 'createLink',
  summary: `Stores the ciphertext of a short link, of up to ${formatBytes(LARGEST_SHORT_LINK)}`,
  query: querySchema,
  body: 'bytes',
  answers: {
    201: ['Stored. The token is not given again.', storedSchema],
    507: ['`link-storage-full`.'],
  },
});

const READ = described({
  id: 'readLink',
  summary: 'Gives a link’s ciphertext',
  answers: {
    200: ['The ciphertext.', 'bytes'],
    404: ['`link-not-found`: expired, revoked or unknown.'],
  },
});

const REVOKE = described({
  id: 'revokeLink',
  summary: 'Deletes a link',
  security: 'revoke',
  answers: { 204: ['Deleted.'], 403: ['`wrong-revoke-token`.'], 404: ['`link-not-found`.'] },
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
  .post('/', CREATE, limitBody(LARGEST_SHORT_LINK), async (context) => {
    const { expires } = checked(querySchema, context.req.query());
    const ciphertext = Buffer.from(await context.req.arrayBuffer());
    if (ciphertext.length === 0)
      throw new Refusal(400, 'malformed-request', 'The body must hold the ciphertext.');
    return context.json(await withLinks((links) => links.create(ciphertext, expires)), 201);
  })
  .get('/:id', READ, async (context) => {
    const id = idOf(context.req.param('id'));
    const ciphertext = await withLinks((links) => links.read(id));
    if (!ciphertext) throw noSuchLink();
    return context.body(new Uint8Array(ciphertext), 200, {
      'Content-Type': 'application/octet-stream',
    });
  })
  .delete('/:id', REVOKE, async (context) => {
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
