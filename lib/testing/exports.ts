import { parse } from 'yaml';
import { runTargetExport } from '@/lib/core/export/run-target-export';
import { Analysis } from '@/lib/core/language/analysis';
import { analyse } from './roles';

export function exportTo(target, ...roles) {
  const analysis = roles[0] instanceof Analysis ? roles[0] : analyse(...roles);
  const result = runTargetExport(analysis, { targets: [target], allowWidening: true });
  const texts = Object.fromEntries(result.files.map(({ path, text }) => [path, text]));
  const statuses = Object.fromEntries(
    result.report.map(({ field, status }) => [field.split('.').at(-1), status]),
  );
  return { ...result, texts, statuses };
}

/** As Claude Code reads it: the header ends at the first three dashes, wherever they stand. */
export function readMarkdown(text) {
  const [, header = '', body = text] = /^---\n([^]*?)---\n\n?([^]*)$/.exec(text) ?? [];
  return { fields: parse(header) ?? {}, body };
}
