import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocumentId } from '@/lib/core/language/document-id';
import {
  compareRoles,
  rank,
  reportedRoles,
  type RoleDifference,
} from '@/lib/core/review/changes/compare';
import { diffLines, diffMarkdown } from '@/lib/core/review/changes/diff-text';
import { compareItems, reportedItems } from '@/lib/core/review/changes/items/compare-items';
import { pairRoles } from '@/lib/core/review/changes/pairs';
import { annotationLine } from './annotations';
import { withSlashes } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { gatherPaths } from './gather-paths';
import { errorLine, errorsIn, printLeftOut } from './load-errors';
import { loadWorkspace, type LoadedWorkspace, type LoadOptions } from './load-workspace';
import { printJson, printLines } from './output';

export interface DiffOptions {
  format: 'text' | 'json' | 'markdown' | 'github' | 'html';
  failOnWidening?: boolean;
  base?: string;
}

interface Sides {
  before: LoadedWorkspace;
  after: LoadedWorkspace;
  oldName: string;
  newPath: string;
}

async function loadSides(
  first: string | undefined,
  second: string | undefined,
  base: string | undefined,
): Promise<Sides> {
  const sides = (
    before: LoadedWorkspace,
    oldName: string,
    newPath: string,
    skips?: LoadOptions['skips'],
  ): Sides => {
    // A change cannot take itself out of the review by excluding its files.
    const after = loadWorkspace([newPath], { exclude: before.gathering.exclude, skips });
    return { before, after, oldName, newPath };
  };
  if (base === undefined && first !== undefined && second !== undefined)
    return sides(loadWorkspace([first]), first, second);
  if (base === undefined || second !== undefined)
    throw new CommandError(
      'Give OLD and NEW, or --base REF with at most one PATH.',
      EXIT.wrongCall,
    );

  const path = first ?? '.';
  const { loadBase } = await import('./base-commit');
  const { before, isPersonal } = await loadBase(base, path, [...gatherPaths([path]).files.keys()]);
  return sides(before, base, path, isPersonal);
}

function givenIds({ analysis, gathering }: LoadedWorkspace): Set<string | undefined> {
  return new Set(
    analysis.documents().flatMap(({ id, file }) => (gathering.files.has(file) ? id : [])),
  );
}

/** A file that git has come to ignore looks removed, and a client still loads it. */
function withHiding<Difference extends RoleDifference>(
  difference: Difference,
  { after, newPath }: Sides,
): Difference {
  const { status, file, changes } = difference;
  const path =
    file !== undefined && status === 'removed' ? withSlashes(join(newPath, file)) : undefined;
  if (path === undefined || after.gathering.files.has(path) || !isIgnoredNow(after, path))
    return difference;
  const detail = 'Its file is still there, and is no longer checked, since git ignores it.';
  return {
    ...difference,
    widened: true,
    changes: [{ field: '$', type: 'removed', widened: true, detail }, ...changes],
  };
}

function isIgnoredNow({ gathering }: LoadedWorkspace, path: string): boolean {
  return (
    existsSync(path) &&
    gathering.ignored.some(
      (ignored) => path === ignored || (ignored.endsWith('/') && path.startsWith(ignored)),
    )
  );
}

function annotationsOf(
  differences: readonly RoleDifference[],
  { after, newPath }: Sides,
  fails: boolean,
): string[] {
  return differences
    .filter(({ widened }) => widened)
    .map(({ name, file = '', afterId = '', changes }) => {
      const document = after.analysis.document(afterId);
      return annotationLine({
        severity: fails ? 'error' : 'warning',
        file: document?.file ?? withSlashes(join(newPath, file)),
        line:
          document &&
          after.analysis.lines(document.file).positionAt(document.parsed.range.start).line,
        title: `${name} gains access`,
        message: changes.flatMap(({ widened, detail }) => (widened ? detail : [])).join('\n'),
      });
    });
}

/** A page is passed on, so of a private file it says only that it changes. */
async function printReview(
  { before, after, newPath }: Sides,
  all: readonly RoleDifference[],
): Promise<void> {
  const { dropPrivateFiles, printPage } = await import('./report');
  const own = new Set([...dropPrivateFiles(before), ...dropPrivateFiles(after)]);
  const differences = all.map((difference): RoleDifference => {
    const { beforeId = '', afterId = '', widened, file = '' } = difference;
    if (![beforeId, afterId].some((id) => own.has(parseDocumentId(id).file))) return difference;
    const detail = 'The file is private, so its text is left out.';
    return {
      ...difference,
      name: file,
      changes: [{ field: '$', type: 'changed', widened, detail }],
    };
  });
  await printPage(after, [newPath], { before: before.analysis, differences });
}

export async function diff(
  first: string | undefined,
  second: string | undefined,
  options: DiffOptions,
): Promise<ExitCode> {
  const { format, base, failOnWidening = false } = options;
  const sides = await loadSides(first, second, base);
  const { before, after } = sides;
  // Faults of OLD are no reason to fail: the change may be what fixes them.
  const errors = errorsIn(after);

  // Parents that were only found beside the given files are not themselves under review.
  const [earlier, later] = [givenIds(before), givenIds(after)];
  const reviewed = <Difference extends RoleDifference>(all: Difference[]): Difference[] =>
    all
      .filter(
        ({ status, beforeId, afterId }) =>
          status !== 'rewritten' && (earlier.has(beforeId) || later.has(afterId)),
      )
      .map((difference) => withHiding(difference, sides));
  const pairs = pairRoles(before.analysis, after.analysis);
  const roles = reviewed(compareRoles(before.analysis, after.analysis, pairs));
  const items = reviewed(compareItems(before.analysis, after.analysis, pairs));
  const all = [...items, ...roles].sort((a, b) => rank(a) - rank(b));
  // A check that passes because it looked at nothing would hide a wrong path in CI.
  if (errors.length + earlier.size + later.size === 0)
    errors.push({
      file: sides.newPath,
      message: `No role was found here, nor in ${sides.oldName}.`,
    });

  if (format === 'json')
    printJson({ roles: reportedRoles(roles), items: reportedItems(items), errors });
  else if (format === 'html') await printReview(sides, all);
  else if (format === 'markdown') printLines(diffMarkdown(all, errors.map(errorLine)));
  else printLines(format === 'github' ? annotationsOf(all, sides, failOnWidening) : diffLines(all));
  printLeftOut(after);
  printLines(errors.map(errorLine), process.stderr);

  return (failOnWidening && all.some(({ widened }) => widened)) || errors.length > 0
    ? EXIT.fault
    : EXIT.done;
}
