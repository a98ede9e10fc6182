import { dirname, relative } from 'node:path';
import * as z from 'zod/mini';
import { withoutBom } from '@/lib/core/document/decode';
import { LineIndex } from '@/lib/core/document/line-index';
import { parseJson } from '@/lib/core/document/parse-json';
import type { Problem } from '@/lib/core/document/problem';
import { errorMessage } from '@/lib/core/document/wording';
import { validationReport } from '@/lib/core/language/validation-report';
import { decodeText } from '@/lib/core/workspace/file-tree';
import { readUpTo, tryStat, withSlashes } from './disk';
import { CommandError, EXIT } from './exit';
import { fingerprinter } from './problem-fingerprints';
import { saveFiles } from './save-files';

// A baseline is the JSON report of an earlier run. The problems in it are known, and are left out.

const baselineSchema = z.object({
  errors: z.array(z.object({ file: z.string(), rule: z.string(), message: z.string() })),
});

/** With paths from the baseline's folder, so that it holds wherever the command is run. */
function fromFolderOf(baseline: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({
    ...problem,
    file: withSlashes(relative(dirname(baseline), problem.file)),
  }));
}

export function hasBaseline(path: string): boolean {
  return (tryStat(path)?.size ?? 0) > 0;
}

export function writeBaseline(path: string, problems: readonly Problem[]): void {
  const report = validationReport(fromFolderOf(path, problems));
  saveFiles([[path, `${JSON.stringify(report, null, 2)}\n`]]);
}

function jsonIn(text: string): unknown {
  const [fault] = parseJson(text).faults;
  if (!fault) return JSON.parse(withoutBom(text));
  throw new Error(`Line ${new LineIndex(text).positionAt(fault.start).line}: ${fault.message}`);
}

function readBaseline(path: string): Set<string> {
  try {
    const parsed = baselineSchema.safeParse(jsonIn(decodeText(readUpTo(path)).text));
    if (!parsed.success) throw new Error('It is not a report of `validate --format json`.');
    return new Set(parsed.data.errors.map(fingerprinter()));
  } catch (error) {
    throw new CommandError(
      `The baseline ${path} cannot be read: ${errorMessage(error)}`,
      EXIT.wrongCall,
    );
  }
}

/** The problems that the baseline does not have, and how many of its own are gone. */
export function newProblems(
  path: string,
  problems: readonly Problem[],
): { fresh: Problem[]; gone: number } {
  const known = readBaseline(path);
  const [asGiven, fromFolder] = [problems, fromFolderOf(path, problems)].map((list) =>
    list.map(fingerprinter()),
  );
  const fresh = problems.filter(
    (_, index) => !known.has(asGiven?.[index] ?? '') && !known.has(fromFolder?.[index] ?? ''),
  );
  return { fresh, gone: known.size - (problems.length - fresh.length) };
}
