import * as z from 'zod';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { LIMITS } from '@/lib/core/document/limits';
import { TOO_MANY_FILES } from './api/requests';

const filesSchema = z
  .array(z.tuple([z.string().min(1).max(1024), z.string()]))
  .max(LIMITS.workspaceDocuments, TOO_MANY_FILES)
  .refine(
    (files) => new Set(files.map(([path]) => path)).size === files.length,
    'A path is repeated',
  );

const rolesSchema = z.array(z.string()).max(LIMITS.workspaceDocuments).optional();

export const validateSchema = z.object({ files: filesSchema, lenient: z.boolean().optional() });

export const exportSchema = validateSchema.extend({
  options: z.object({
    roles: rolesSchema,
    syntax: z.enum(['yaml', 'json']),
    flatten: z.boolean(),
    packaging: z.enum(['file', 'zip']),
    name: z.string().max(1024),
  }),
});

export const targetsSchema = validateSchema.extend({
  options: z.object({
    roles: rolesSchema,
    targets: z.array(z.enum(TARGET_IDS)).max(TARGET_IDS.length),
    allowWidening: z.boolean(),
    name: z.string().max(1024),
  }),
});

export type ValidateInput = z.infer<typeof validateSchema>;
export type ExportInput = z.infer<typeof exportSchema>;
export type TargetsInput = z.infer<typeof targetsSchema>;
