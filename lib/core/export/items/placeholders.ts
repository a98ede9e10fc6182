import { escapeRegExp } from '../../document/wording';
import type { Placeholders } from '../../formats/exporting/item-spelling';

export interface Respelt {
  prompt: string;
  /** What the target does another way. */
  caveats: string[];
  /** The commands that the target runs to fill the prompt in. */
  commands: string[];
}

function patternOf({ allArguments, firstArgument, shell }: Placeholders): RegExp {
  const close = escapeRegExp(shell?.close ?? '');
  const parts = [
    shell ? `(?<![^\\s(:"'])${escapeRegExp(shell.open)}(?<command>[^\\n${close}]+)${close}` : [],
    firstArgument === undefined
      ? []
      : '\\$(?:ARGUMENTS\\[(?<index>\\d)\\]|(?<number>\\d)(?![\\d.,]?\\d))',
    allArguments === undefined ? [] : `(?<all>${escapeRegExp(allArguments)})`,
  ].flat();
  return new RegExp(parts.join('|') || '(?!)', 'g');
}

export function hasPlaceholders(prompt: string, spelling: Placeholders): boolean {
  return patternOf(spelling).test(prompt);
}

export function commandsIn(prompt: string, spelling: Placeholders): string[] {
  return [...prompt.matchAll(patternOf(spelling))].flatMap(({ groups }) => groups?.command ?? []);
}

/** A prompt with its placeholders as another client writes them, or else in words. */
export function respell(prompt: string, from: Placeholders, to: Placeholders): Respelt {
  const [caveats, commands] = [new Set<string>(), [] as string[]];
  const inWords = (words: string, caveat: string): string => {
    caveats.add(caveat);
    return words;
  };
  const argument = (index: number): string =>
    to.firstArgument === undefined
      ? inWords(`(argument ${index + 1} of the request)`, 'A single argument is named in words.')
      : `$${index + to.firstArgument}`;
  const output = (command: string): string => {
    const inner = respell(command, { ...from, shell: undefined }, to);
    if (!to.shell || inner.caveats.length > 0 || command.includes(to.shell.close))
      return inWords(
        `(run \`${inner.prompt}\`, and use its output)`,
        'The agent is asked to run the commands whose output was put in.',
      );
    commands.push(command);
    return to.shell.open + inner.prompt + to.shell.close;
  };
  // What was only text must not become a command.
  const plain = (text: string): string =>
    to.shell
      ? text.replace(patternOf({ shell: to.shell }), (found) =>
          inWords(
            `! ${found.slice(1)}`,
            'Text that it would run as a command has a space after its `!`.',
          ),
        )
      : text;

  let [text, end] = ['', 0];
  for (const { 0: found, index: start, groups: { command, index, number } = {} } of prompt.matchAll(
    patternOf(from),
  )) {
    text += plain(prompt.slice(end, start));
    if (command !== undefined) text += output(command);
    else if (index !== undefined || number !== undefined)
      text += argument(Number(index ?? Number(number) - (from.firstArgument ?? 0)));
    else
      text +=
        to.allArguments ??
        inWords(
          '(the arguments of the request)',
          'Its arguments are named in words, and follow the prompt.',
        );
    end = start + found.length;
  }
  return { prompt: text + plain(prompt.slice(end)), caveats: [...caveats], commands };
}
