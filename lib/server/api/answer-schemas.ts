// The answers that no client of ours checks. Each is held to the type that its route gives.
import * as z from 'zod';
import { publishedKind, releaseSchema } from '@/lib/api-client/registry/answers';
import { STATUSES } from '@/lib/core/formats/exporting/output';

const texts = z.array(z.string());

export const refusalSchema = z.object({ error: z.string(), message: z.string() });

export const healthSchema = z.object({
  status: z.enum(['ok', 'degraded']),
  database: z.enum(['up', 'down']),
  version: z.string(),
});

export const problemSchema = z.object({
  file: z.string(),
  line: z.int(),
  column: z.int(),
  field: z.string(),
  rule: z.string(),
  message: z.string(),
  severity: z.enum(['error', 'warning', 'info']),
});

export const validationSchema = z.object({
  valid: z.boolean(),
  schema_version: z.string(),
  errors: z.array(problemSchema),
});

export const exportedSchema = z.object({
  files: z.array(z.object({ path: z.string(), text: z.string(), shared: z.boolean() })),
  report: z.array(
    z.object({
      role: z.string(),
      target: z.string(),
      field: z.string(),
      status: z.enum(STATUSES),
      detail: z.string(),
      item: z.string().optional(),
      file: z.string().optional(),
    }),
  ),
  skipped: texts,
  instructions: texts,
});

export const cardSchema = z.object({
  ...releaseSchema.shape,
  kind: publishedKind,
  description: z.string().optional(),
  use: z.enum(['agent', 'guidance', 'abstract']),
  labels: texts,
  capabilities: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      category: z.string().optional(),
      description: z.string().optional(),
    }),
  ),
  limits: z
    .object({ allowed: texts.readonly().optional(), denied: texts.readonly().optional() })
    .describe('Without `allowed`, any tool that is not denied.'),
});

export const resultsSchema = z.object({
  roles: z.array(cardSchema),
  total: z.int(),
  page: z.int(),
  pages: z.int(),
});

export const historySchema = z.object({
  name: z.string(),
  latest: z.string(),
  versions: z.array(
    z.object({
      version: z.string(),
      publishedAt: z.string(),
      previous: z.string().nullable(),
      widenings: z.int(),
    }),
  ),
});

export const dependentsSchema = z.object({
  dependents: z.array(
    z.object({
      ...releaseSchema.shape,
      kind: publishedKind,
      type: z.enum(['extends', 'inherits', 'requires', 'collaborates', 'supervises', 'reports_to']),
    }),
  ),
});
