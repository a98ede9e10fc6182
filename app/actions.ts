'use server';

import type { ExportResult } from '@/lib/core/export/run-export';
import type { TargetResult } from '@/lib/core/export/run-target-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import type { ActionResult } from '@/lib/server/action-result';
import { answerExport, answerExportTargets, answerValidate } from '@/lib/server/workspace-actions';

export async function validateWorkspace(input: unknown): Promise<ActionResult<ValidationReport>> {
  return answerValidate(input);
}

export async function exportWorkspace(input: unknown): Promise<ActionResult<ExportResult>> {
  return answerExport(input);
}

export async function exportTargets(input: unknown): Promise<ActionResult<TargetResult>> {
  return answerExportTargets(input);
}
