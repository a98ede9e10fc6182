import { ApiError } from '@/lib/api-client/call-api';
import { RegistryClient } from '@/lib/api-client/registry/client';
import { CommandError, EXIT, type ExitCode } from './exit';
import { printJson } from './output';

export interface RegistryOptions {
  server: string;
  format: 'text' | 'json';
}

/** Never a flag, which would show in the list of processes and in a shell's history. */
function tokenFromEnvironment(): string | undefined {
  const token = process.env.ROLESMITH_TOKEN?.trim() || undefined;
  if (token === undefined || /^[ -~]+$/.test(token)) return token;
  const message = 'ROLESMITH_TOKEN may hold only printable ASCII characters.';
  throw new CommandError(message, EXIT.wrongCall);
}

/** Runs a command against the registry. With `--format json`, a failure prints JSON too. */
export async function withRegistry(
  { server, format }: RegistryOptions,
  command: (registry: RegistryClient) => Promise<ExitCode>,
): Promise<ExitCode> {
  try {
    return await command(new RegistryClient(server, tokenFromEnvironment()));
  } catch (error) {
    const isFault = error instanceof CommandError && error.exitCode === EXIT.fault;
    if (!isFault && !(error instanceof ApiError)) throw error;
    const code = error instanceof ApiError ? error.code : 'failed';
    if (format === 'json') printJson({ error: code, message: error.message });
    throw new CommandError(error.message, EXIT.fault);
  }
}
