import { Hono, type Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod';
import { statusSchema } from '@/lib/api-client/registry/answers';
import { errorMessage } from '@/lib/core/document/wording';
import { withDatabase } from '../database/connect';
import { SESSION_COOKIE, SESSION_SECONDS, sessionCookie, type Standing } from '../registry/access';
import { currentStanding, endSession } from '../registry/sessions';
import { bearerOf, sameSecret } from '../secrets';
import { readSettings } from '../settings';
import { described } from './operation';
import { jsonBody, limitBody } from './requests';

const LARGEST_BODY = 16 * 2 ** 10;

const tokenSchema = z.object({ token: z.string() });

const STATUS = described({
  id: 'registryStatus',
  summary: 'Says what the caller may do',
  security: 'registry',
  answers: { 200: ['Also while the registry is locked or down.', statusSchema] },
});

const SIGN_IN = described({
  id: 'signIn',
  summary: 'Sets the session cookie if the token is right',
  body: tokenSchema,
  form: tokenSchema.extend({ next: z.string().optional() }),
  answers: {
    200: ['For JSON. `access` is `publish` if the token is right.', statusSchema],
    303: ['For a form: back to the registry’s page in `next`.'],
  },
});

const SIGN_OUT = described({
  id: 'signOut',
  summary: 'Ends the session, and clears its cookie',
  answers: { 303: ['To `/registry`.'] },
});

export function standingIn(context: Context): Promise<Standing> {
  return currentStanding({
    bearer: bearerOf(context.req.header('Authorization')),
    cookie: getCookie(context, SESSION_COOKIE),
  });
}

/** Sets the cookie if the token is right. */
function signIn(context: Context, given: string): boolean {
  const { token } = readSettings();
  if (token === undefined || !sameSecret(given.trim(), token)) return false;
  setCookie(context, SESSION_COOKIE, sessionCookie(token), {
    httpOnly: true,
    // A link from a chat must open signed in. The guard refuses writes from other sites.
    sameSite: 'Lax',
    secure: context.req.header('Origin')?.startsWith('https:'),
    maxAge: SESSION_SECONDS,
  });
  return true;
}

/** Only a page of the registry, so that the form cannot send anyone elsewhere. */
function returnAddress(given: string | null, isWrong: boolean): string {
  const base = 'http://rolesmith.invalid';
  const address = new URL(given && URL.canParse(given, base) ? given : '/registry', base);
  if (isWrong) address.searchParams.set('token', 'wrong');
  const path = /^\/registry(\/|$)/.test(address.pathname) ? address.pathname : '/registry';
  return path + address.search;
}

function outage(): Promise<string | undefined> {
  return withDatabase((database) =>
    database.selectFrom('roles').select('name').limit(1).execute(),
  ).then(() => undefined, errorMessage);
}

// A browser logs every 4xx and 5xx, so what the designer asks is answered with 200, locked or not.
export const sessionRoutes = new Hono()
  .get('/status', STATUS, async (context) =>
    context.json({ ...(await standingIn(context)), outage: await outage() }),
  )
  .post('/session', SIGN_IN, limitBody(LARGEST_BODY), async (context) => {
    if (context.req.header('Content-Type')?.startsWith('application/x-www-form-urlencoded')) {
      const form = new URLSearchParams(await context.req.text());
      const isRight = signIn(context, form.get('token') ?? '');
      return context.redirect(returnAddress(form.get('next'), !isRight), 303);
    }
    const { token } = await jsonBody(context, tokenSchema);
    const isRight = signIn(context, token);
    return context.json(
      isRight ? { access: 'publish', hasToken: true } : await standingIn(context),
    );
  })
  .post('/sign-out', SIGN_OUT, async (context) => {
    await endSession(getCookie(context, SESSION_COOKIE));
    deleteCookie(context, SESSION_COOKIE);
    return context.redirect('/registry', 303);
  });
