import { normalize } from 'node:path';
import { fileProblem, type Problem } from '@/lib/core/document/problem';
import { validationReport } from '@/lib/core/language/validation-report';
import { Assignment, stepsOf } from '@/lib/core/review/assignment/assignment';
import type { RoleQuery } from '@/lib/core/review/assignment/capabilities';
import { readAgents, type AgentsReading } from '@/lib/core/review/assignment/read-agents';
import { readBytes, realOrGiven, statOfPath, withSlashes } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { matchLines } from './match-output';
import { printJson, printLines, problemLines } from './output';

export interface MatchOptions extends RoleQuery {
  agents?: string;
  format: 'text' | 'json';
}

function loadAgents(path: string): AgentsReading {
  if (statOfPath(path).isDirectory())
    throw new CommandError(`--agents takes a file, and ${path} is a folder.`, EXIT.wrongCall);

  const [file, bytes] = [withSlashes(normalize(path)), readBytes(path)];
  if (bytes instanceof Error)
    return { problems: [fileProblem(file, 'file/unreadable', bytes.message)] };
  return readAgents(file, bytes);
}

export function match(paths: string[], options: MatchOptions): ExitCode {
  const reading = options.agents === undefined ? undefined : loadAgents(options.agents);
  // An agents file that is among the paths is no role.
  const skips = (real: string): boolean =>
    options.agents !== undefined && real === realOrGiven(options.agents);
  const rolePaths = paths.filter((path) => !skips(realOrGiven(path)));
  const { analysis, unreadable } = loadWorkspace(rolePaths, { skips });

  const problems: Problem[] = [
    ...(reading?.problems ?? []),
    ...unreadable,
    ...analysis.roleErrors(),
  ];
  if (analysis.roles().length + unreadable.length === 0) {
    problems.push(
      ...paths.map((path) => fileProblem(path, 'file/no-roles', 'No role was found here.')),
    );
  }

  const agentsAreSound = !reading || reading.agents !== undefined;
  const assignment = new Assignment(analysis, reading?.agents);
  const roles = agentsAreSound ? assignment.inFull(assignment.overview(options)) : [];
  const { valid, errors } = validationReport(problems);
  if (options.format === 'json') printJson({ valid, errors, order: stepsOf(roles), roles });
  else if (agentsAreSound) printLines(matchLines(roles));

  printLines(problemLines(problems), process.stderr);
  return valid ? EXIT.done : EXIT.fault;
}
