import * as z from 'zod';
import { bundleSchema, lookupSchema, reportSchema } from '@/lib/api-client/registry/answers';
import { LATEST, MOST_LOOKUPS } from '@/lib/api-client/registry/releases';
import { LARGEST_UPLOAD } from '@/lib/api-client/registry/upload';
import { formatBytes } from '@/lib/core/document/limits';
import { LONGEST_QUERY, PAGE_SIZE } from '../registry/search';
import { dependentsSchema, historySchema, refusalSchema, resultsSchema } from './answer-schemas';
import { publishSchema } from './body-schemas';
import { described } from './operation';

const part = z.string().max(LONGEST_QUERY).optional();

export const querySchema = z.object({
  q: part.describe('Words of the name or the description.'),
  label: part.describe('A key, a value, or `key=value`.'),
  capability: part.describe('Part of a capability’s id, name, category or description.'),
  tool: part.describe('A tool that the effective role can use, in some form.'),
  page: z.coerce.number().int().min(1).optional().describe('From 1.'),
});

export const namesSchema = z.object({ names: z.array(z.string()).max(MOST_LOOKUPS) });

const LOCKED = {
  401: ['`token-needed`: the token is missing or wrong.'],
  403: ['`registry-closed`: other machines can reach the server, and it has no token.'],
} as const;

const MISSING = { ...LOCKED, 404: ['`role-not-found` or `version-not-found`.'] } as const;

export const FIND_PARENTS = described({
  id: 'findParents',
  summary: 'Finds the latest OSSA role for each name',
  security: 'registry',
  body: namesSchema,
  answers: { 200: ['Empty also while the registry is locked or down.', lookupSchema] },
});

export const PUBLISH = described({
  id: 'publishRoles',
  summary: `Publishes roles, all or none. The body may have ${formatBytes(LARGEST_UPLOAD)}`,
  security: 'registry',
  body: publishSchema,
  answers: {
    200: [
      'Nothing was new, or it was a dry run, whose refused roles are in the report.',
      reportSchema,
    ],
    201: ['The new versions are committed.', reportSchema],
    ...LOCKED,
    409: ['`version-taken`, with the report.', z.intersection(refusalSchema, reportSchema)],
    422: ['`roles-refused`, with the report, or `no-roles`.'],
  },
});

export const SEARCH = described({
  id: 'searchRoles',
  summary: `Searches the latest version of each role, ${PAGE_SIZE} to a page`,
  security: 'registry',
  query: querySchema,
  answers: { 200: ['The roles that match every part of the query.', resultsSchema], ...LOCKED },
});

export const HISTORY = described({
  id: 'roleHistory',
  summary: 'Lists a role’s versions, the highest first',
  security: 'registry',
  answers: { 200: ['The versions.', historySchema], ...MISSING },
});

export const PULL = described({
  id: 'pullRole',
  summary: `Gives a version (or \`${LATEST}\`), its pinned ancestors, and the roles that they require`,
  security: 'registry',
  answers: { 200: ['The version itself is the first of `roles`.', bundleSchema], ...MISSING },
});

export const DEPENDENTS = described({
  id: 'roleDependents',
  summary: `Lists the roles that pin this version (or \`${LATEST}\`) or depend on its role`,
  security: 'registry',
  answers: { 200: ['Each in its highest version that does.', dependentsSchema], ...MISSING },
});
