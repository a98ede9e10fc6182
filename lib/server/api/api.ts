import * as z from 'zod';
import { version } from '@/package.json';
import openApi from '@/schemas/openapi.json';
import { withDatabase } from '../database/connect';
import { logFailure } from '../log-failure';
import { healthSchema } from './answer-schemas';
import { linkRoutes } from './link-routes';
import { described } from './operation';
import { registryRoutes } from './registry-routes';
import { createRouter } from './router';
import { workspaceRoutes } from './workspace-routes';

async function databaseIsUp(): Promise<boolean> {
  const probe = withDatabase((database) =>
    database.selectFrom('counters').select('name').limit(1).execute(),
  );
  return probe.then(Boolean, () => false);
}

function explain(error: Error): string {
  logFailure(error);
  return 'The server failed. Its log says where.';
}

export const api = createRouter({
  noSuchRoute: 'There is no such route. /api/openapi.json lists them.',
  explain,
})
  .get(
    '/api/health',
    described({
      id: 'health',
      summary: 'Says whether the server and its database answer',
      // So that a load balancer keeps the designer in service.
      answers: { 200: ['Also while the database is down.', healthSchema] },
    }),
    async (context) => {
      const isUp = await databaseIsUp();
      return context.json({
        status: isUp ? 'ok' : 'degraded',
        database: isUp ? 'up' : 'down',
        version,
      } satisfies z.infer<typeof healthSchema>);
    },
  )
  .get(
    '/api/openapi.json',
    described({
      id: 'openApi',
      summary: 'Gives this document',
      answers: { 200: ['This document.', z.object({})] },
    }),
    (context) => context.json(openApi),
  )
  .route('/api/v1', workspaceRoutes)
  .route('/api/v1/links', linkRoutes)
  .route('/api/v1/registry', registryRoutes);
