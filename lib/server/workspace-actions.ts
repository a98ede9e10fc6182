import type * as z from 'zod';
import type { TargetResult } from '@/lib/core/export/run-target-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import { exportSchema, targetsSchema, validateSchema, type ValidateInput } from './action-inputs';
import { refusedAction, type ValidatedExport, type ActionResult } from './action-result';
import { actionTooLarge, LARGEST_ACTION } from './action-size';
import { checked } from './api/requests';
import { Refusal } from './refusal';
import { runJob, type JobTerms } from './work/run-job';

type ActionInput = ValidateInput & { options?: { roles?: string[] } };

/** The page waits 5 s, and then does the work by itself. */
const LONGEST_ACTION_MS = 3000;

/** React's encoding can name one text many times, so the body's length says too little. */
function sizeOf({ files, options }: ActionInput): number {
  const texts = [...files.flat(), ...(options?.roles ?? [])];
  return texts.reduce((sum, text) => sum + text.length, 0);
}

/** Anyone can call an action with anything, so nothing reaches a worker unchecked. */
async function answer<Input extends ActionInput, Result>(
  schema: z.ZodType<Input>,
  given: unknown,
  run: (input: Input, terms: JobTerms) => Promise<ActionResult<Result>>,
): Promise<ActionResult<Result>> {
  try {
    const input = checked(schema, given);
    const bytes = sizeOf(input);
    if (bytes > LARGEST_ACTION) throw actionTooLarge();
    return await run(input, { bytes, milliseconds: LONGEST_ACTION_MS });
  } catch (error) {
    if (error instanceof Refusal) return refusedAction(error);
    throw error;
  }
}

export function answerValidate(given: unknown): Promise<ActionResult<ValidationReport>> {
  return answer(validateSchema, given, (input, terms) => runJob('validateAction', input, terms));
}

export function answerExport(given: unknown): Promise<ActionResult<ValidatedExport>> {
  return answer(exportSchema, given, (input, terms) => runJob('exportAction', input, terms));
}

export function answerExportTargets(given: unknown): Promise<ActionResult<TargetResult>> {
  return answer(targetsSchema, given, (input, terms) => runJob('targetsAction', input, terms));
}
