import { Hono, type MiddlewareHandler } from 'hono';
import type * as z from 'zod';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { FoundParent } from '@/lib/api-client/registry/answers';

import { LARGEST_UPLOAD } from '@/lib/api-client/registry/upload';
import { withDatabase } from '../database/connect';
import { demand } from '../registry/access';
import { noSuchRole, releaseOf, withCatalog, type Catalog } from '../registry/catalog';
import { search } from '../registry/search';
import { dependentsOf } from '../registry/references';
import { latestOf } from '../registry/versions';
import { runJob } from '../work/run-job';
import type { dependentsSchema, historySchema, resultsSchema } from './answer-schemas';
import { inWorker } from './in-worker';
import {
  DEPENDENTS,
  FIND_PARENTS,
  HISTORY,
  namesSchema,
  PUBLISH,
  PULL,
  querySchema,
  SEARCH,
} from './registry-operations';
import { checked, jsonBody, limitBody } from './requests';
import { sessionRoutes, standingIn } from './session-routes';

function needs(access: 'read' | 'publish'): MiddlewareHandler {
  return async (context, next) => {
    demand(await standingIn(context), access);
    return next();
  };
}

async function findParents(catalog: Catalog, names: readonly string[]): Promise<FoundParent[]> {
  const found: FoundParent[] = [];
  for (const asked of names) {
    const entry = await catalog.latest(asked);
    if (entry && KINDS[entry.kind].hasLineage) found.push({ asked, ...releaseOf(entry) });
  }
  return found;
}

export const registryRoutes = new Hono()
  .route('/', sessionRoutes)
  // The designer asks this by itself, so a registry that is locked or down just has nothing.
  .post('/parents', FIND_PARENTS, limitBody(2 ** 20), async (context) => {
    const { names } = await jsonBody(context, namesSchema);
    if ((await standingIn(context)).access === 'none') return context.json({ found: [] });
    const found = await withCatalog((catalog) => findParents(catalog, names)).catch(() => []);
    return context.json({ found });
  })
  .post('/roles', PUBLISH, needs('publish'), limitBody(LARGEST_UPLOAD), inWorker('publish'))
  .get('/roles', SEARCH, needs('read'), async (context) => {
    const query = checked(querySchema, context.req.query());
    const results = await withDatabase((database) => search(database, query));
    return context.json(results satisfies z.infer<typeof resultsSchema>);
  })
  .get('/roles/:name', HISTORY, needs('read'), async (context) => {
    const name = context.req.param('name');
    const versions = await withCatalog((catalog) => catalog.history(name));
    const latest = latestOf(versions.map(({ version }) => version));
    if (latest === undefined) throw noSuchRole(name);
    return context.json({ name, latest, versions } satisfies z.infer<typeof historySchema>);
  })
  .get('/roles/:name/:version', PULL, needs('read'), async (context) => {
    const release = context.req.param();
    const bytes = await withCatalog(async (catalog) =>
      catalog.lineageSize(await catalog.get(release)),
    );
    return context.json(await runJob('bundle', release, { bytes }));
  })
  .get('/roles/:name/:version/dependents', DEPENDENTS, needs('read'), async (context) => {
    const release = context.req.param();
    const dependents = await withCatalog(async (catalog) =>
      dependentsOf(catalog.database, await catalog.get(release)),
    );
    return context.json({ dependents } satisfies z.infer<typeof dependentsSchema>);
  });
