import { Hono } from 'hono';
import { Refusal } from '../refusal';

export interface Faults {
  /** The message for an address that no route has. */
  noSuchRoute: string;
  /** The message for an error that is no refusal. */
  explain: (error: Error) => string;
}

/** What every API has in common: its headers, and the shape of a refusal. */
export function createRouter({ noSuchRoute, explain }: Faults): Hono {
  const router = new Hono();
  router
    .use(async (context, next) => {
      await next();
      context.header('Cache-Control', 'no-store');
      context.header('X-Content-Type-Options', 'nosniff');
    })
    .notFound((context) => context.json(new Refusal(404, 'no-such-route', noSuchRoute).body, 404))
    .onError((error, context) =>
      error instanceof Refusal
        ? context.json(error.body, error.status)
        : context.json({ error: 'internal', message: explain(error) }, 500),
    );
  return router;
}
