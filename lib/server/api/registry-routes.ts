import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { FoundParent } from '@/lib/api-client/registry/answers';
import { MOST_LOOKUPS } from '@/lib/api-client/registry/releases';
import { LARGEST_UPLOAD } from '@/lib/api-client/registry/upload';
import { withDatabase } from '../database/connect';
import { demand } from '../registry/access';
import { noSuchRole, releaseOf, withCatalog, type Catalog } from '../registry/catalog';
import { LONGEST_QUERY, search } from '../registry/search';
import { dependentsOf } from '../registry/references';
import { latestOf } from '../registry/versions';
import { runJob } from '../work/run-job';
import { inWorker } from './in-worker';
import { checked, jsonBody, limitBody } from './requests';
import { sessionRoutes, standingIn } from './session-routes';

const part = z.string().max(LONGEST_QUERY).optional();
const querySchema = z.object({
  q: part,
  label: part,
  capability: part,
  tool: part,
  page: z.coerce.number().int().min(1).optional(),
});

const namesSchema = z.object({ names: z.array(z.string()).max(MOST_LOOKUPS) });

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
  .post('/parents', limitBody(2 ** 20), async (context) => {
    const { names } = await jsonBody(context, namesSchema);
    if ((await standingIn(context)).access === 'none') return context.json({ found: [] });
    const found = await withCatalog((catalog) => findParents(catalog, names)).catch(() => []);
    return context.json({ found });
  })
  .post('/roles', needs('publish'), limitBody(LARGEST_UPLOAD), inWorker('publish'))
  .get('/roles', needs('read'), async (context) => {
    const query = checked(querySchema, context.req.query());
    return context.json(await withDatabase((database) => search(database, query)));
  })
  .get('/roles/:name', needs('read'), async (context) => {
    const name = context.req.param('name');
    const versions = await withCatalog((catalog) => catalog.history(name));
    const latest = latestOf(versions.map(({ version }) => version));
    if (latest === undefined) throw noSuchRole(name);
    return context.json({ name, latest, versions });
  })
  .get('/roles/:name/:version', needs('read'), async (context) => {
    const release = context.req.param();
    const bytes = await withCatalog(async (catalog) =>
      catalog.lineageSize(await catalog.get(release)),
    );
    return context.json(await runJob('bundle', release, { bytes }));
  })
  .get('/roles/:name/:version/dependents', needs('read'), async (context) => {
    const release = context.req.param();
    const dependents = await withCatalog(async (catalog) =>
      dependentsOf(catalog.database, await catalog.get(release)),
    );
    return context.json({ dependents });
  });
