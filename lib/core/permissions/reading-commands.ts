// Several clients run these without a question. Their lists differ a little, and this one is generous.
import { matchesPattern, startingWith, type Pattern } from './pattern';

/** Their arguments are files that they read. */
export const READERS = 'cat head tail wc grep rg ls find sort uniq cut diff stat du cd'.split(' ');

const OTHERS = 'echo pwd which date whoami uname true false tr basename dirname'.split(' ');
const GIT = 'status diff log show blame grep shortlog describe rev-parse ls-files'.split(' ');
const GIT_LISTS = ['branch', 'branch -a', 'branch --show-current', 'tag', 'remote', 'remote -v'];

export const READING_COMMANDS: readonly Pattern[] = [
  ...startingWith(...READERS, ...OTHERS, 'sed -n', ...GIT.map((command) => `git ${command}`)),
  ...GIT_LISTS.map((command): Pattern => ({ syntax: 'stars', source: `git ${command}` })),
];

export function onlyReads(command: string): boolean {
  return READING_COMMANDS.some((pattern) => matchesPattern(pattern, command));
}
