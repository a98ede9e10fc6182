import type { ExportResult } from '@/lib/core/export/run-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import type { Refusal } from './refusal';

/** `error` is for people, and `code` is that of the HTTP API's refusal. */
export type ActionResult<Result> =
  { ok: true; result: Result } | { ok: false; error: string; code: string };

/** With the workspace's report, so that the page need not send the workspace a second time. */
export interface ValidatedExport extends ExportResult {
  validation: ValidationReport;
}

export function refusedAction({ message, code }: Refusal): ActionResult<never> {
  return { ok: false, error: message, code };
}
