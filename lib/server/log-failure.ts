import { codeOf } from './database/connect';

/** Messages and addresses can hold manifests and ids, so only the kind and the place are logged. */
export function logFailure(error: unknown): void {
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  const frames = lines.filter((line) => /^ {4}at .*:\d+\)?$/.test(line));
  console.error([`A request failed: ${codeOf(error)}`, ...frames.slice(0, 5)].join('\n'));
}
