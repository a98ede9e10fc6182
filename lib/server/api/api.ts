import { Hono } from 'hono';
import { version } from '@/package.json';
import openApi from '@/schemas/openapi.json';
import { withDatabase } from '../database/connect';
import { logFailure } from '../log-failure';
import { Refusal } from '../refusal';
import { linkRoutes } from './link-routes';
import { registryRoutes } from './registry-routes';
import { workspaceRoutes } from './workspace-routes';

async function databaseIsUp(): Promise<boolean> {
  const probe = withDatabase((database) =>
    database.selectFrom('counters').select('name').limit(1).execute(),
  );
  return probe.then(Boolean, () => false);
}

export const api = new Hono()
  .basePath('/api')
  .use(async (context, next) => {
    await next();
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
  })
  // 200 also without the database, so that a load balancer keeps the designer in service.
  .get('/health', async (context) => {
    const isUp = await databaseIsUp();
    return context.json({
      status: isUp ? 'ok' : 'degraded',
      database: isUp ? 'up' : 'down',
      version,
    });
  })
  .get('/openapi.json', (context) => context.json(openApi))
  .route('/v1', workspaceRoutes)
  .route('/v1/links', linkRoutes)
  .route('/v1/registry', registryRoutes)
  .notFound((context) => {
    const refusal = new Refusal(
      404,
      'no-such-route',
      'There is no such route. /api/openapi.json lists them.',
    );
    return context.json(refusal.body, refusal.status);
  })
  .onError((error, context) => {
    if (error instanceof Refusal) return context.json(error.body, error.status);
    logFailure(error);
    return context.json(
      { error: 'internal', message: 'The server failed. Its log says where.' },
      500,
    );
  });
