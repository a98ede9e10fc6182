import {
  asDomain,
  outsideRootOf,
  plainPath,
  SHELL_READ,
  SHELL_WRITE,
  type Call,
} from '../../permissions/call';
import { matchesPattern } from '../../permissions/pattern';
import type { CallPart } from '../../permissions/policy';
import { onlyReads, READERS } from '../../permissions/reading-commands';
import { readCommandLine, type SimpleCommand } from '../../permissions/shell';
import { HARMLESS_VARIABLE, PROTECTED, WRITERS } from './commands';

/** Commands that only start another, which is the one that rules are matched against. */
const WRAPPER =
  /^(timeout( -\S+)* \d\S*|nice( -n \S+)?|time|nohup|command|xargs|stdbuf( -\S+)+) (?=[^-])/;
/** Denials see through this one too. */
const ENV = /^env( \w+=\S*)* (?=[^-])/;

function without(wrappers: readonly RegExp[], command: string): string {
  const wrapper = wrappers.find((one) => one.test(command));
  return wrapper ? without(wrappers, command.replace(wrapper, '')) : command;
}

function filesOf([name = '', ...rest]: readonly string[]): Call[] {
  const paths = rest.filter((word) => !word.startsWith('-'));
  const as = (tool: string, own: string[]): Call[] => own.map((input) => ({ tool, input }));
  const isInPlace = rest.some((word) => word.startsWith('-i'));
  if (name === 'sed') return as(isInPlace ? SHELL_WRITE : SHELL_READ, paths.slice(1));
  if (name === 'grep' || name === 'rg') return as(SHELL_READ, paths.slice(1));
  if (name === 'cp')
    return [...as(SHELL_READ, paths.slice(0, -1)), ...as(SHELL_WRITE, paths.slice(-1))];
  if (WRITERS.includes(name)) return as(SHELL_WRITE, paths);
  return READERS.includes(name) ? as(SHELL_READ, paths) : [];
}

/** A command that is allowed needs no further allowance for the project's ordinary files. */
function argumentPart({ tool, input = '' }: Call): CallPart {
  const path = plainPath(input);
  const isOrdinary =
    outsideRootOf(path) === undefined &&
    !PROTECTED.some((pattern) => matchesPattern(pattern, path));
  return { tool, input: path, onlyRestricts: isOrdinary };
}

function commandParts(tool: string, { written, words, assignments }: SimpleCommand): CallPart[] {
  // An allowance has to match the arguments as they are quoted.
  const quoted = [...words.slice(0, 1), ...written.slice(1)];
  const command = (onlyReads(words.join(' ')) ? words : quoted).join(' ');
  const variables = assignments.filter((assignment) => !HARMLESS_VARIABLE.test(assignment));
  const bare = without([WRAPPER, ENV], words.join(' '));
  const wrapping = words.join(' ').split(' ').length - bare.split(' ').length;
  return [
    { tool, input: [...variables, without([WRAPPER], command)].join(' ') },
    { tool, input: bare, onlyRestricts: true },
    ...filesOf(words.slice(wrapping)).map(argumentPart),
  ];
}

/** What Claude Code checks of a call. */
export function claudeParts(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined || (tool !== 'Bash' && tool !== 'Monitor')) return [asDomain(call)];
  const { commands, outputs, isDynamic } = readCommandLine(input);
  return [
    { tool, input, onlyRestricts: true },
    ...commands.flatMap((command) => commandParts(tool, command)),
    ...outputs.map((path) => ({ tool: SHELL_WRITE, input: plainPath(path) })),
    // No pattern approves commands inside others.
    ...(isDynamic || commands.length === 0 ? [{ tool }] : []),
  ];
}
