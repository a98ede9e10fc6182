import { wordsOf } from '@/lib/core/language/terms';
import { pickable, rankFor, ROUTE_NOTE, type RouteCandidate } from '@/lib/core/review/route';
import { CommandError, EXIT, type ExitCode } from './exit';
import { errorLine } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { tableLines } from './table';

export interface RouteOptions {
  client?: string;
  limit: number;
  format: 'text' | 'json';
}

function tableOf(candidates: readonly RouteCandidate[]): string[] {
  const rows = candidates.map(({ score, kind, name, file, why }) => [
    score.toFixed(2),
    kind,
    name,
    file,
    why,
  ]);
  return tableLines([['SCORE', 'KIND', 'NAME', 'FILE', 'MATCHED'], ...rows], [0]);
}

export function route(
  task: string,
  paths: string[],
  { client, limit, format }: RouteOptions,
): ExitCode {
  if (wordsOf(task).length === 0)
    throw new CommandError(
      'The task has no words. Write one such as "review this Go change".',
      EXIT.wrongCall,
    );
  const { analysis, gathering, unreadable } = loadWorkspace(paths);
  printLines(unreadable.map(errorLine), process.stderr);
  const documents = analysis.documents().filter(({ file }) => gathering.files.has(file));
  const offered = pickable(analysis, documents, client);
  const candidates = rankFor(task, offered)
    .slice(0, limit)
    .map(({ kind, name, score, why, words, file }) => ({ kind, name, score, why, words, file }));

  const nothing =
    offered.length === 0
      ? 'No agent or skill was found.'
      : 'No name or description has a word of this task.';
  if (format === 'json') printJson({ candidates, note: ROUTE_NOTE });
  else printLines([...(candidates.length > 0 ? tableOf(candidates) : [nothing]), ROUTE_NOTE]);
  return EXIT.done;
}
