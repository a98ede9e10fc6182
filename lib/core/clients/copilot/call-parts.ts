import { asDomain, outsideRootOf, plainPath, type Call } from '../../permissions/call';
import type { CallPart } from '../../permissions/policy';
import { READERS } from '../../permissions/reading-commands';
import { readCommandLine, type SimpleCommand } from '../../permissions/shell';

function readsOutside({ words: [name = '', ...rest] }: SimpleCommand): boolean {
  return READERS.includes(name) && rest.some((word) => outsideRootOf(plainPath(word)));
}

/** A line that does more than read the project counts as any command. */
export function copilotParts(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined || tool !== 'Bash') return [asDomain(call)];
  const { commands, outputs, hasSubstitution } = readCommandLine(input);
  const doesMore = outputs.length > 0 || hasSubstitution || commands.some(readsOutside);
  return [
    ...commands.map(({ written }) => ({ tool, input: written.join(' ') })),
    ...(doesMore || commands.length === 0 ? [{ tool }] : []),
  ];
}
