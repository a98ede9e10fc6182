'use server';

import type { TargetResult } from '@/lib/core/export/run-target-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import type { ActionResult, ValidatedExport } from '@/lib/server/action-result';
import { answerExport, answerExportTargets, answerValidate } from '@/lib/server/workspace-actions';

export async function validateWorkspace(input: unknown): Promise<ActionResult<ValidationReport>> {
  return answerValidate(input);
}

export async function exportWorkspace(input: unknown): Promise<ActionResult<ValidatedExport>> {
  return answerExport(input);
}

export async function exportTargets(input: unknown): Promise<ActionResult<TargetResult>> {
  return answerExportTargets(input);
}
