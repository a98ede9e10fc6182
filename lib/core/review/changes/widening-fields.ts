import { startsWithPath, type Path, type Value } from '../../document/value';
import { SERVERS } from '../../resolve/fields';

/** Keys under `extensions.<tool>` that hold commands to run or servers to reach. */
const RUNNING_KEYS = ['hooks', 'mcpServers', 'mcp-servers', 'mcp_servers', 'mcp'];

/** Tools' own settings, each with its values from the strictest to the most trusting. */
const SCALES = new Map<string, readonly (Value | undefined)[]>([
  [
    'permissionMode',
    ['plan', 'dontAsk', 'default', undefined, 'acceptEdits', 'auto', 'bypassPermissions'],
  ],
  ['sandbox_mode', ['read-only', 'workspace-write', undefined, 'danger-full-access']],
  ['approval_policy', ['untrusted', 'on-request', undefined, 'on-failure', 'never']],
  ['sandbox_workspace_write', [false, undefined]],
  ['permission', ['deny', 'ask', 'allow', undefined]],
  ['readonly', [true, false, undefined]],
  // Claude Code gives an agent with a memory Read, Write and Edit.
  ['memory', [undefined]],
]);

/** These say what leaving the setting out says. */
const DEFAULTS: readonly Value[] = ['default', 'allow', 'on-request', false];

function loosens(key: string, before: Value | undefined, after: Value | undefined): boolean {
  const scale = SCALES.get(key);
  if (!scale) return false;
  const rank = (value: Value | undefined): number => {
    const index = scale.indexOf(
      value !== undefined && DEFAULTS.includes(value) ? undefined : value,
    );
    return index < 0 ? scale.length : index;
  };
  // A value that is not on the scale cannot be shown to be stricter.
  return rank(after) > rank(before) || rank(after) === scale.length;
}

/** Whether a change outside the tool lists lets the agent, or its client, do more. */
export function widensAt(path: Path, before: Value | undefined, after: Value | undefined): boolean {
  const [top, , key] = path;
  const extensionKey = top === 'extensions' ? String(key) : '';
  const runs =
    startsWithPath(path, ['spec', 'hooks']) ||
    startsWithPath(path, SERVERS.path) ||
    RUNNING_KEYS.includes(extensionKey);
  // Taking an argument away, such as `--read-only`, changes the command too.
  if (runs) return after !== undefined || (top === 'extensions' && path.at(-1) === 'args');
  return loosens(extensionKey, before, after);
}
