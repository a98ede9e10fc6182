import { existsSync } from 'node:fs';
import { EditError } from '@/lib/core/document/edit/edit-document';
import { givesAccess, type Problem } from '@/lib/core/document/problem';
import type { Analysis } from '@/lib/core/language/analysis';
import { addressOf } from '@/lib/core/language/edit-item';
import { fixedFile } from '@/lib/core/refactor/apply-fix';
import { tryEdit } from '@/lib/core/review/changes/try-edit';
import { saveFiles } from './save-files';

const MOST_FIXES_A_FILE = 200;

const WIDENING_RULES = ['extends/denial-lifted', 'extends/allowed-widened'];

/** Makes a change unless it lifts a parent's limit, as fixing `overide` can. That takes a person. */
function takesWithoutWidening(
  analysis: Analysis,
  path: string,
  text: string,
  before: string | undefined,
): boolean {
  if (analysis.documentsOf(path).some(({ native }) => native)) {
    const isSafe = tryEdit(analysis, [[path, text]], () => undefined).widenings.length === 0;
    if (isSafe) analysis.update([[path, text]]);
    return isSafe;
  }
  const widenings = (): number =>
    analysis
      .documentsOf(path)
      .flatMap((document) => analysis.problemsOf(document))
      .filter(({ rule }) => WIDENING_RULES.includes(rule)).length;
  // Text that did not parse had no limits to compare with.
  const comparable = analysis.documentsOf(path).every(({ parsed }) => parsed.value !== undefined);
  const earlier = widenings();
  analysis.update([[path, text]]);
  if (!comparable || widenings() <= earlier) return true;
  analysis.update([[path, before]]);
  return false;
}

/** Applies every fix in the given files, one at a time since each moves the text, and saves. Returns a line for each. */
export function fixAll(
  analysis: Analysis,
  given: readonly string[],
  isOff: (problem: Problem) => boolean,
): string[] {
  const files = new Map(analysis.paths().map((file) => [file, analysis.text(file)]));
  const changed = new Set<string>();
  const done: string[] = [];

  const fixOne = (file: string): boolean => {
    const problems = analysis
      .documentsOf(file)
      .flatMap((document) => analysis.problemsOf(document));
    for (const problem of problems) {
      try {
        const document = analysis.documentsOf(file)[problem.document];
        if (!document || !problem.fix || givesAccess(problem.fix) || isOff(problem)) continue;
        const [path, text] = fixedFile(files, addressOf(document), problem.fix);
        // A new file must not take the place of one that was passed over as no role.
        if (files.has(path) ? files.get(path) === text : existsSync(path)) continue;
        if (!takesWithoutWidening(analysis, path, text, files.get(path))) continue;
        files.set(path, text);
        changed.add(path);
        // A fix that several problems share does several things, so each is named.
        const fixed = problems.filter(({ fix }) => fix === problem.fix);
        for (const { line, rule, message, fix } of fixed)
          done.push(
            `${file}:${line}: fixed ${rule}: ${rule === 'iris/lenient' ? message : fix?.title}`,
          );
        return true;
      } catch (error) {
        // A fix that cannot be made exactly leaves its problem in the report.
        if (!(error instanceof EditError)) throw error;
      }
    }
    return false;
  };
  for (const file of given) {
    let fixes = 0;
    while (fixes < MOST_FIXES_A_FILE && fixOne(file)) fixes++;
  }
  saveFiles(Array.from(changed, (path) => [path, analysis.text(path)]));
  return done;
}
