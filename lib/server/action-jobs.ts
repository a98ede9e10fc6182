import { serialize } from 'node:v8';
import { formatBytes } from '@/lib/core/document/limits';
import { runExport } from '@/lib/core/export/run-export';
import { runTargetExport, type TargetResult } from '@/lib/core/export/run-target-export';
import { Analysis } from '@/lib/core/language/analysis';
import { validationReport, type ValidationReport } from '@/lib/core/language/validation-report';
import { refusedAction, type ActionResult, type ValidatedExport } from './action-result';
import type { ExportInput, TargetsInput, ValidateInput } from './action-inputs';
import { tooMuchWork } from './work/too-much-work';

/** React encodes an action's result on the thread that answers requests. */
const LARGEST_RESULT = 4 * 2 ** 20;

function bounded<Result>(result: Result): ActionResult<Result> {
  if (serialize(result).length <= LARGEST_RESULT) return { ok: true, result };
  return refusedAction(tooMuchWork(`${formatBytes(LARGEST_RESULT)} for an action’s answer`));
}

function analysisOf({ files, lenient }: ValidateInput): Analysis {
  return new Analysis(new Map(files), { lenient });
}

export function validateAction(input: ValidateInput): ActionResult<ValidationReport> {
  return bounded(validationReport(analysisOf(input).problems()));
}

export function exportAction(input: ExportInput): ActionResult<ValidatedExport> {
  const analysis = analysisOf(input);
  const validation = validationReport(analysis.problems());
  return bounded({ ...runExport(analysis, input.options), validation });
}

export function targetsAction(input: TargetsInput): ActionResult<TargetResult> {
  return bounded(runTargetExport(analysisOf(input), input.options));
}
