import { builtInRule, type Written } from '../../formats/client-policy';
import type { Call } from '../../permissions/call';
import { startingWith } from '../../permissions/pattern';
import { isLooser, type Answer, type CallPart, type Rule } from '../../permissions/policy';
import { readCommandLine } from '../../permissions/shell';

// The file is Starlark, and is not run. Only calls with plain lists and texts are read.
const COMMENT = /("(?:\\.|[^"\\])*"|'[^'\n]*')|#.*/g;
const CALL = /prefix_rule\s*\(((?:"(?:\\.|[^"\\])*"|'[^']*'|[^"'()])*)\)/g;
const PATTERN = /\bpattern\s*=\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]/;
const ANSWERS: Record<string, Answer> = { allow: 'allow', prompt: 'ask', forbidden: 'deny' };
const MOST_PREFIXES = 100;

function textsIn(source: string): string[] {
  return Array.from(source.matchAll(/(["'])(.*?)\1/g), ([, , text = '']) => text);
}

/** A word of a pattern may be a list of choices. */
function prefixesOf(pattern: string): string[] {
  const words = (pattern.match(/\[[^\]]*\]|(["']).*?\1/g) ?? []).map(textsIn);
  return words.reduce(
    (prefixes, choices) =>
      prefixes
        .flatMap((prefix) => choices.map((word) => `${prefix} ${word}`.trim()))
        .slice(0, MOST_PREFIXES),
    [''],
  );
}

/** The rules of `.codex/rules`, the strictest first. */
export function commandRules(files: readonly Written[]): Rule[] {
  const rules = files.flatMap(({ text, originOf }) => {
    const code = text.replace(
      COMMENT,
      (whole, quoted?: string) => quoted ?? ' '.repeat(whole.length),
    );
    return [...code.matchAll(CALL)].flatMap(({ 1: call = '', index }) => {
      const answer =
        ANSWERS[/\bdecision\s*=\s*["'](allow|prompt|forbidden)/.exec(call)?.[1] ?? 'allow'] ??
        'allow';
      const origin = { ...originOf([]), line: text.slice(0, index).split('\n').length };
      return prefixesOf(PATTERN.exec(call)?.[1] ?? '')
        .filter(Boolean)
        .map((prefix) => ({
          tools: ['Bash'],
          inputs: startingWith(prefix),
          answer,
          entry: `Bash(${prefix} *)`,
          origin,
        }));
    });
  });
  return rules.sort(
    (a, b) => Number(isLooser(a.answer, b.answer)) - Number(isLooser(b.answer, a.answer)),
  );
}

/** What Codex sees of a line that it does not take apart. */
const SCRIPT = 'bash -c ';

/** It asks about a forced removal that no rule is about, also inside a script. */
export const FORCED_REMOVAL: Rule = builtInRule(
  ['Bash'],
  'ask',
  'Codex asks before it removes files by force.',
  ['', SCRIPT, 'env ', 'sh -c '].flatMap((start) =>
    startingWith(...['-f', '-rf', '-fr', '--force'].map((flag) => `${start}rm ${flag}`)),
  ),
);

/** Rules see the commands of a plain chain. A redirection or a variable hides the whole line from them. */
export function codexParts(call: Call): CallPart[] {
  const { tool, input } = call;
  if (input === undefined || tool !== 'Bash') return [call];
  const { commands, isPlain } = readCommandLine(input);
  const isRead = isPlain && commands.every(({ written, words }) => written[0] === words[0]);
  const parts = commands.map(({ words }) => ({
    tool,
    input: (isRead ? '' : SCRIPT) + words.join(' '),
  }));
  return parts.length > 0 ? parts : [call];
}
