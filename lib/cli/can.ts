import { isAbsolute, relative, resolve } from 'node:path';
import { clientById } from '../core/clients/formats';
import { callText, takesPath } from '../core/permissions/call';
import {
  can as answer,
  NoClientError,
  QuestionError,
  readCall,
  type CanResult,
  type Cited,
} from '../core/review/permissions/can';
import { withSlashes } from './disk';
import { CommandError, EXIT, type ExitCode } from './exit';
import { errorLine } from './load-errors';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { isWithin } from './project-folder';

export interface CanOptions {
  client?: string;
  format: 'text' | 'json';
}

/** Rules are about paths from the project's top. */
function fromTop(written: string, top: string): string {
  const { tool, input = '' } = readCall(written);
  const isInside = takesPath(tool) && isAbsolute(input) && isWithin(resolve(top), input);
  return isInside ? callText({ tool, input: withSlashes(relative(top, input)) }) : written;
}

function citedLine({ file, line, text }: Cited): string {
  return file === null ? `  ${text}` : `  ${file}:${line}: ${text}`;
}

function linesOf({
  agent,
  client,
  call,
  answer: word,
  because,
  guards,
  note,
}: CanResult): string[] {
  const place = client === null ? '' : ` in ${clientById(client)?.label ?? client}`;
  return [
    word,
    `${call} for ${agent}${place}:`,
    ...because.map(citedLine),
    ...(guards.length > 0 && word !== 'deny'
      ? ['Hooks that could still stop it:', ...guards.map(citedLine)]
      : []),
    note,
  ];
}

export function can(
  agent: string,
  call: string,
  paths: string[],
  { client, format }: CanOptions,
): ExitCode {
  const { analysis, unreadable } = loadWorkspace(paths, { withProjects: true });
  printLines(unreadable.map(errorLine), process.stderr);
  try {
    const result = answer(analysis, { agent, client, call: fromTop(call, paths[0] ?? '.') });
    if (format === 'json') printJson(result);
    else printLines(linesOf(result));
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof QuestionError)) throw error;
    const hint = error instanceof NoClientError ? ' The option for the client is --client.' : '';
    throw new CommandError(error.message + hint, error.isWrongCall ? EXIT.wrongCall : EXIT.fault);
  }
}
