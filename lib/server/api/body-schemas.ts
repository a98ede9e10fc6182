// The bodies that a worker checks. The routes only describe them.
import * as z from 'zod';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { filesSchema } from './requests';

export const validateSchema = z.object({ files: filesSchema, lenient: z.boolean().optional() });

export const exportSchema = validateSchema.extend({
  targets: z.array(z.enum(TARGET_IDS)).min(1),
  allowWidening: z.boolean().default(false),
});

// Strict, because a misspelt `dryRun` would publish for good.
export const publishSchema = z.strictObject({
  files: filesSchema,
  roles: z
    .array(z.string())
    .min(1)
    .optional()
    .describe('Names. Their parents and required roles in `files` go with them. Left out, all.'),
  dryRun: z.boolean().optional(),
});
