import type * as z from 'zod';
import { widenings } from '@/lib/core/export/report';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import { validationReport } from '@/lib/core/language/validation-report';
import { allProblems } from '@/lib/core/review/all-problems';
import { gatherGiven } from '@/lib/core/workspace/given-files';
import { Refusal } from '../refusal';
import type { exportedSchema, validationSchema } from './answer-schemas';
import { exportSchema, validateSchema } from './body-schemas';
import { routeJob } from './route-job';

export const validateJob = routeJob(validateSchema, ({ files, lenient }) => {
  const gathering = gatherGiven(files);
  const problems = allProblems(gathering, gathering.analyse(lenient), []);
  return {
    status: 200,
    body: validationReport(problems) satisfies z.infer<typeof validationSchema>,
  };
});

export const exportJob = routeJob(exportSchema, ({ files: given, lenient, ...options }) => {
  const { files, report, refused, skipped, instructions } = runTargetExport(
    gatherGiven(given).analyse(lenient),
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
  const body = { files, report, skipped, instructions } satisfies z.infer<typeof exportedSchema>;
  return { status: 200, body };
});
