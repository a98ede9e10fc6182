import * as z from 'zod';
import { LIMITS } from '@/lib/core/document/limits';
import { runExport, type ExportResult } from '@/lib/core/export/run-export';
import { runTargetExport, type TargetResult } from '@/lib/core/export/run-target-export';
import { TARGET_IDS } from '@/lib/core/formats/exporting/target';
import { Analysis } from '@/lib/core/language/analysis';
import { validationReport, type ValidationReport } from '@/lib/core/language/validation-report';

export type ActionResult<Result> = { ok: true; result: Result } | { ok: false; error: string };

const filesSchema = z
  .array(z.tuple([z.string().min(1).max(1024), z.string()]))
  .max(LIMITS.workspaceDocuments)
  .refine(
    (files) => new Set(files.map(([path]) => path)).size === files.length,
    'A path is repeated',
  );

const rolesSchema = z.array(z.string()).max(LIMITS.workspaceDocuments).optional();

const validateSchema = z.object({ files: filesSchema, lenient: z.boolean().optional() });

const exportSchema = validateSchema.extend({
  options: z.object({
    roles: rolesSchema,
    syntax: z.enum(['yaml', 'json']),
    flatten: z.boolean(),
    packaging: z.enum(['file', 'zip']),
    name: z.string().max(1024),
  }),
});

const targetsSchema = validateSchema.extend({
  options: z.object({
    roles: rolesSchema,
    targets: z.array(z.enum(TARGET_IDS)).max(TARGET_IDS.length),
    allowWidening: z.boolean(),
    name: z.string().max(1024),
  }),
});

/** Anyone can call an action with anything, so nothing reaches the core unchecked. */
function answer<Input, Result>(
  schema: z.ZodType<Input>,
  input: unknown,
  work: (checked: Input) => Result,
): ActionResult<Result> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { ok: true, result: work(parsed.data) };
  const [issue] = parsed.error.issues;
  const place = issue?.path.join('.') || 'the top level';
  return { ok: false, error: `The request is malformed at ${place}: ${issue?.message}` };
}

export function answerValidate(input: unknown): ActionResult<ValidationReport> {
  return answer(validateSchema, input, ({ files, lenient }) =>
    validationReport(new Analysis(new Map(files), { lenient }).problems()),
  );
}

export function answerExport(input: unknown): ActionResult<ExportResult> {
  return answer(exportSchema, input, ({ files, lenient, options }) =>
    runExport(new Analysis(new Map(files), { lenient }), options),
  );
}

export function answerExportTargets(input: unknown): ActionResult<TargetResult> {
  return answer(targetsSchema, input, ({ files, lenient, options }) =>
    runTargetExport(new Analysis(new Map(files), { lenient }), options),
  );
}
