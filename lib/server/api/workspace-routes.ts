import { Hono } from 'hono';
import * as z from 'zod';
import { widenings } from '@/lib/core/export/export-targets';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import { TARGET_IDS } from '@/lib/core/formats/exporting/target';
import { Analysis } from '@/lib/core/language/analysis';
import { validationReport } from '@/lib/core/language/validation-report';
import { Refusal } from '../refusal';
import { filesSchema, jsonBody, limitBody } from './requests';

/** The work blocks the server while it lasts, so this stays well below a workspace's limit. */
const LARGEST_BODY = 2 * 2 ** 20;

const validateSchema = z.object({ files: filesSchema, lenient: z.boolean().optional() });
const exportSchema = validateSchema.extend({
  targets: z.array(z.enum(TARGET_IDS)).min(1),
  allowWidening: z.boolean().default(false),
});

export const workspaceRoutes = new Hono()
  .post('/validate', limitBody(LARGEST_BODY), async (context) => {
    const { files, lenient } = await jsonBody(context, validateSchema);
    return context.json(validationReport(new Analysis(files, { lenient }).problems()));
  })
  .post('/export', limitBody(LARGEST_BODY), async (context) => {
    const { files: given, lenient, ...options } = await jsonBody(context, exportSchema);
    const { files, report, refused, skipped, instructions } = runTargetExport(
      new Analysis(given, { lenient }),
      options,
    );
    if (refused[0])
      throw new Refusal(
        422,
        'roles-refused',
        `${refused[0].role} cannot be exported. ${refused[0].reason}`,
        { refused },
      );
    if (!options.allowWidening && widenings(report).length > 0) {
      const message =
        'A target would give a role tools that it does not allow. Read the report, and set allowWidening to accept that.';
      throw new Refusal(409, 'would-widen', message, { report });
    }
    return context.json({ files, report, skipped, instructions });
  });
