// No client has a commit hook. This one stands before every shell call, looks for a commit in the
// call's JSON (`git -C . commit` too), and turns any failure into exit code 2, the one that blocks.
const JSON_CHARS = String.raw`([^"\\]|\\.)*`;
const HEAD = `grep -Eq '"command": *"${JSON_CHARS}git${JSON_CHARS}commit' || exit 0; sh -c '`;
// One client blocks only if the hook also gives a reason.
const TAIL = `' </dev/null >&2 || { echo The pre_commit hook failed. >&2; exit 2; }`;
const ESCAPED_QUOTE = String.raw`'\''`;

export function commitGuard(command: string): string {
  return HEAD + command.replaceAll("'", ESCAPED_QUOTE) + TAIL;
}

/** In seconds. Most clients let the call through once a hook runs out of time, some after only 30. */
export const GUARD_TIMEOUT = 600;

/** For a client that reads a hook's output as JSON: the command's own goes to standard error. */
export function answering(command: string, answer: Record<string, string>): string {
  const quoted = command.replaceAll("'", ESCAPED_QUOTE);
  // Never exit code 2, which would block the agent or make it carry on.
  return `sh -c '${quoted}' >&2 || exit 1; echo '${JSON.stringify(answer)}'`;
}

/** The command inside a guard, or undefined for any other hook. */
export function guardedCommand(hook: string): string | undefined {
  const inner = hook.slice(HEAD.length, -TAIL.length).replaceAll(ESCAPED_QUOTE, "'");
  return commitGuard(inner) === hook ? inner : undefined;
}
