import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { BOM, decode } from '@/lib/core/document/decode';
import { EditError } from '@/lib/core/document/edit/edit-document';
import { errorMessage } from '@/lib/core/document/wording';
import type { Analysis } from '@/lib/core/language/analysis';
import { fixedFile } from '@/lib/core/refactor/apply-fix';
import { CommandError, EXIT } from './exit';
import { ProjectFolder, realPath } from './project-folder';

const MOST_FIXES_A_FILE = 200;

/** In the encoding that the file had, where that was UTF-16. */
function encodeLike(path: string, text: string): string | Buffer {
  const encoding = existsSync(path) ? decode(readFileSync(path))?.encoding : undefined;
  if (!encoding?.startsWith('utf-16')) return text;
  const bytes = Buffer.from(BOM + text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function save(path: string, text: string): void {
  try {
    const real = realPath(path);
    new ProjectFolder(dirname(real)).put(basename(real), encodeLike(real, text));
  } catch (error) {
    throw new CommandError(`Cannot write ${path}: ${errorMessage(error)}`, EXIT.fault);
  }
}

const WIDENING_RULES = ['extends/denial-lifted', 'extends/allowed-widened'];

/** Makes a change unless it lifts a parent's limit, as mending `overide` can. That takes a person. */
function takesWithoutWidening(
  analysis: Analysis,
  path: string,
  text: string,
  before: string | undefined,
): boolean {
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
export function fixAll(analysis: Analysis, given: readonly string[]): string[] {
  const files = new Map(analysis.documents().map(({ file }) => [file, analysis.text(file)]));
  const changed = new Set<string>();
  const done: string[] = [];

  const fixOne = (file: string): boolean => {
    const problems = analysis
      .documentsOf(file)
      .flatMap((document) => analysis.problemsOf(document));
    for (const problem of problems) {
      try {
        const [path, text] = problem.fix
          ? fixedFile(files, problem, problem.fix)
          : [file, analysis.text(file)];
        // A new file must not take the place of one that was passed over as no role.
        if (files.has(path) ? files.get(path) === text : existsSync(path)) continue;
        if (!takesWithoutWidening(analysis, path, text, files.get(path))) continue;
        files.set(path, text);
        changed.add(path);
        // A fix that several problems share does several things, so each is named.
        const mended = problems.filter(({ fix }) => fix === problem.fix);
        for (const { line, rule, message, fix } of mended)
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
  for (const path of changed) save(path, analysis.text(path));
  return done;
}
