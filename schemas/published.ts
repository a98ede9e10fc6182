import { configurationSchema, extendedOssaRoleSchema, mplpRoleSchema, rosterSchema } from '.';
import iris from './iris.schema.json' with { type: 'json' };

/** The schemas that the server offers under `/schemas/`. Other editors rely on these names. */
export const PUBLISHED_SCHEMAS: ReadonlyMap<string, object> = new Map<string, object>([
  ['ossa-role.schema.json', extendedOssaRoleSchema],
  ['mplp-role.schema.json', mplpRoleSchema],
  ['iris.schema.json', iris],
  ['roster.schema.json', rosterSchema],
  ['rolesmith.config.schema.json', configurationSchema],
]);
