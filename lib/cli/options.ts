import { InvalidArgumentError, Option, type Command } from 'commander';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { errorMessage, quote } from '@/lib/core/document/wording';
import { parseShareUrl, SHARE_URL_VARIABLE } from '@/lib/links/share-url';

export const PATHS_HELP = 'files, or folders to search';
export const ANY_FORMAT_HELP = 'a repository, or files or folders in any format';

export function formatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(formats)
    .default(formats[0]);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export const USUAL_PORT = 3000;

export function parsePort(text: string): number {
  // Hosts and `.env` files set a variable to nothing where they mean to leave it out.
  if (text === '') return USUAL_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

export function parseSteps(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, from 1.');
}

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400 };

export function parseLifetime(text: string): number {
  const [, amount, unit] = /^([1-9]\d{0,5})([smhd])$/.exec(text) ?? [];
  if (unit) return Number(amount) * SECONDS[unit as keyof typeof SECONDS];
  throw new InvalidArgumentError('Give a number and s, m, h or d, such as 30d.');
}

export function parseTargets(text: string, earlier: string[] = []): string[] {
  const targets = text.split(',').map((target) => target.trim());
  const unknown = targets.find((target) => !TARGET_IDS.some((id) => id === target));
  if (unknown === undefined) return [...earlier, ...targets];
  throw new InvalidArgumentError(
    `There is no target ${quote(unknown)}. Choose among ${TARGET_IDS.join(', ')}.`,
  );
}

/** With a slash at both ends, and only letters that are safe in a page. */
export function parseBasePath(text: string): string {
  const steps = text.split('/').filter(Boolean);
  if (steps.every((step) => /^[\p{L}\d_~.%+@ -]+$/u.test(step) && !/^\.+$/.test(step)))
    return `/${steps.map((step) => `${step.replaceAll(' ', '%20')}/`).join('')}`;
  throw new InvalidArgumentError('Give the path alone, such as /roles.');
}

export function shareUrlOption(): Option {
  const parse = (text: string): string | undefined => {
    try {
      return text === '' ? undefined : parseShareUrl(text, 'It');
    } catch (error) {
      throw new InvalidArgumentError(errorMessage(error));
    }
  };
  return new Option('--share-url <url>', 'the designer that a self-contained link opens in')
    .env(SHARE_URL_VARIABLE)
    .argParser(parse);
}

export function withSharingOptions(command: Command): Command {
  return command
    .option('--allow-private', 'add private files, such as local settings')
    .option('--allow-secrets', 'keep what looks like a key or password');
}
