import { fileProblem, type Problem } from '../document/problem';
import { digitsOf, joinWords } from '../document/wording';
import type { FileFault } from './file-tree';

const MOST_NAMED = 3;

/** One note for each reason, so that a folder of translations is named once. */
export function leftOutProblems(leftOut: readonly FileFault[]): Problem[] {
  const byReason = new Map(leftOut.map(({ reason }): [string, string[]] => [reason, []]));
  for (const { path, reason } of leftOut) byReason.get(reason)?.push(path);

  return Array.from(byReason, ([reason, [first = '', ...others]]) => {
    const named = others.slice(0, MOST_NAMED).map((path) => `\`${path}\``);
    const rest = others.length > MOST_NAMED ? [`${digitsOf(others.length - MOST_NAMED)} more`] : [];
    const same = others.length > 0 ? ` The same goes for ${joinWords([...named, ...rest])}.` : '';
    return {
      ...fileProblem(first, 'file/left-out', `This is left out. ${reason}${same}`),
      severity: 'info',
    };
  });
}

export function unreadableProblem({ path, reason }: FileFault): Problem {
  return fileProblem(path, 'file/unreadable', reason);
}
