import { InvalidArgumentError, Option } from 'commander';
import { errorMessage } from '@/lib/core/document/wording';
import { CommandError, EXIT } from './exit';

function parseServer(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Give an address such as https://roles.example.com.');
}

export function serverOption(): Option {
  return new Option('--server <url>', 'the Rolesmith server')
    .env('ROLESMITH_SERVER')
    .argParser(parseServer);
}

/** Turns a refusal, or a server that cannot be reached, into the command's error. */
export async function overApi<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new CommandError(errorMessage(error), EXIT.fault);
  }
}
