'use server';

import type { ExportResult } from '@/lib/core/export/run-export';
import type { TargetResult } from '@/lib/core/export/run-target-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import {
  answerExport,
  answerExportTargets,
  answerValidate,
  type ActionResult,
} from '@/lib/server/workspace-actions';

export async function validateWorkspace(input: unknown): Promise<ActionResult<ValidationReport>> {
  return Promise.resolve(answerValidate(input));
}

export async function exportWorkspace(input: unknown): Promise<ActionResult<ExportResult>> {
  return Promise.resolve(answerExport(input));
}

export async function exportTargets(input: unknown): Promise<ActionResult<TargetResult>> {
  return Promise.resolve(answerExportTargets(input));
}
