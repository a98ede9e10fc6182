import { asDomain, callOf, type Call } from '../../permissions/call';
import type { CallPart } from '../../permissions/policy';
import { readCommandLine, type SimpleCommand } from '../../permissions/shell';

/** Commands that only start another, which is the one that rules are matched against. */
const WRAPPER = /^(timeout( -\S+)* \d\S*|nice( -n \S+)?|time|nohup|stdbuf( -\S+)+) (?=[^-])/;

function withoutWrappers(command: string): string {
  return WRAPPER.test(command) ? withoutWrappers(command.replace(WRAPPER, '')) : command;
}

function commandParts(tool: string, { written, words, assignments }: SimpleCommand): CallPart[] {
  const command = [...assignments, withoutWrappers(written.join(' '))].join(' ');
  return [
    { tool, input: command },
    { tool, input: withoutWrappers(words.join(' ')), onlyRestricts: true },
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
    ...outputs.map((path) => ({ ...callOf('Edit', path), onlyRestricts: true })),
    // No pattern approves what cannot be read.
    ...(isDynamic || commands.length === 0 ? [{ tool }] : []),
  ];
}
