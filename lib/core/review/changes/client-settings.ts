import type { Path, Value } from '../../document/value';

/** Settings that give an agent no reach: what it is called, how it thinks, and for how long. */
// prettier-ignore
const HARMLESS: ReadonlySet<string> = new Set([
  'name', 'slug', 'filename', 'display_name', 'displayName', 'nickname_candidates', 'color', 'emoji', 'icon',
  'description', 'whenToUse', 'when_to_use', 'argument-hint', 'examples', 'role', 'initialPrompt', 'handoffs',
  'metadata', 'version', 'author', 'license', 'category', 'tags', 'title', 'source',
  'model', 'model-policy', 'llm', 'variant', 'temperature', 'top_p', 'personality', 'service_tier', 'verbose',
  'effort', 'reasoning-effort', 'reasoningEffort', 'model_reasoning_effort', 'model_reasoning_summary', 'model_verbosity',
  'maxTurns', 'max_turns', 'max_iter', 'max_rpm', 'steps', 'maxSteps', 'timeout_mins',
  'mode', 'kind', 'hidden', 'user-invocable', 'background', 'is_background', 'alwaysApply',
]);

/** A client's own spelling of the limits, which are compared by what they mean. */
const LIMITS: ReadonlySet<string> = new Set(['tools', 'disallowedTools', 'groups', 'agents']);

/** Values that trust an agent equally. `undefined` is the setting left out. */
type Rung = readonly (Value | undefined)[];

const GRANT: Rung[] = [[false, undefined], [true]];
const GUARD: Rung[] = [[true], [false, undefined]];
const FEATURE: Rung[] = [[false], [undefined], [true]];

/** From the strictest to the most trusting. */
// prettier-ignore
const SCALES = new Map<string, readonly Rung[]>([
  ['permissionMode', [['plan'], ['dontAsk'], ['default', 'manual', undefined], ['acceptEdits'], ['auto'], ['bypassPermissions']]],
  // Claude Code gives an agent with a memory Read, Write and Edit.
  ['memory', [[false, undefined], ['local'], ['project'], ['user']]],
  ['isolation', [['worktree'], [undefined]]],
  ['sandbox_mode', [['read-only'], ['workspace-write'], [undefined], ['danger-full-access']]],
  ['default_permissions', [[':read-only'], [':workspace'], [undefined], [':danger-full-access']]],
  ['approval_policy', [['untrusted'], ['on-request', undefined], ['on-failure'], ['never']]],
  ['web_search', [['disabled', false], ['cached'], [undefined], ['live', true]]],
  ['shell_environment_policy.inherit', [['none'], ['core'], ['all', undefined]]],
  ['sandbox_workspace_write.network_access', GRANT],
  ['sandbox_workspace_write.exclude_slash_tmp', GUARD],
  ['sandbox_workspace_write.exclude_tmpdir_env_var', GUARD],
  ['features.shell_tool', FEATURE],
  ['features.multi_agent', FEATURE],
  ['features.apps', FEATURE],
  ['readonly', GUARD],
  ['disable', GUARD],
  ['disable-model-invocation', GUARD],
  ['allow_delegation', GRANT],
  ['allow_code_execution', GRANT],
]);

function climbs(scale: readonly Rung[], before?: Value, after?: Value): boolean {
  const [from = -1, to = -1] = [before, after].map((value) =>
    scale.findIndex((rung) => rung.includes(value)),
  );
  // Off the scale, only a move to its strictest end can be shown to be no wider.
  if (from < 0 || to < 0) return to !== 0;
  return to > from;
}

/** Whether a change of a client's setting may trust the agent more. One that is not known may. */
export function loosens(keys: Path, before?: Value, after?: Value): boolean {
  const [first, setting] = [String(keys[0]), keys.join('.')];
  if (HARMLESS.has(first) || LIMITS.has(first)) return false;
  if (setting === 'sandbox_workspace_write.writable_roots') return after !== undefined;
  const scale = SCALES.get(setting);
  return scale ? climbs(scale, before, after) : true;
}
