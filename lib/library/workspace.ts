import { fileProblem, isError, type Problem } from '@/lib/core/document/problem';
import { nearest, quote } from '@/lib/core/document/wording';
import { Analysis } from '@/lib/core/language/analysis';
import { Gathering } from '@/lib/core/workspace/gathering';
import { gatherGiven } from '@/lib/core/workspace/given-files';
import type { Files, ReadOptions } from './types';

export function entriesOf<Content>(
  files: ReadonlyMap<string, Content> | Readonly<Record<string, Content>>,
): [path: string, content: Content][] {
  return Symbol.iterator in files ? [...files] : Object.entries(files);
}

export function gather(files: Files): Gathering {
  const entries = entriesOf(files);
  // Forgetting `readFileSync`'s encoding is an easy slip, which would fail deep in the parser.
  const [notText] = entries.find(([, text]) => typeof text !== 'string') ?? [];
  if (notText !== undefined) throw new TypeError(`The contents of ${notText} must be a string.`);
  return gatherGiven(new Map(entries));
}

export function analyse(files: Files, { lenient }: ReadOptions = {}): Analysis {
  return gather(files).analyse(lenient);
}

export function noSuchRole(analysis: Analysis, name: string): string {
  const names = analysis.roles().map((document) => document.name);
  const near = nearest(name, names);
  const hint = near === undefined || near === name ? '' : ` Did you mean ${quote(near)}?`;
  return `There is no role ${quote(name)}.${hint}`;
}

/** Why a name leads nowhere. The role may be in a file too broken to give its name. */
export function notFoundProblems(analysis: Analysis, name: string): Problem[] {
  const nameless = analysis.roles().filter(({ names }) => names.length === 0);
  return [
    fileProblem('', 'name/not-found', noSuchRole(analysis, name)),
    ...nameless.flatMap((document) => analysis.problemsOf(document).filter(isError)),
  ];
}
