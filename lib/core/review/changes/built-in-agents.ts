import { valueAt } from '../../document/value';
import { quote } from '../../document/wording';
import { fieldChanges } from './field-changes';
import { permissionChanges } from './permission-changes';
import type { RoleState } from './role-state';
import { toolChanges } from './tool-changes';

/** Agents that a client has of its own, and that a file of the same name overrides. */
const BUILT_IN_AGENTS: Readonly<Record<string, readonly string[]>> = {
  'claude-code': ['general-purpose', 'explore', 'plan'],
  codex: ['default', 'worker', 'explorer'],
  gemini: ['generalist', 'codebase-investigator', 'cli-help'],
  opencode: ['build', 'plan', 'general', 'explore'],
  roo: ['code', 'architect', 'ask', 'debug', 'orchestrator'],
};

function overriddenBy({ document, effective, source, use }: RoleState): string | undefined {
  const name = source?.name ?? document.name;
  const isFor = (client: string): boolean =>
    source?.format === client || valueAt(effective?.manifest, ['extensions', client]) !== undefined;
  const overrides = Object.entries(BUILT_IN_AGENTS).some(
    ([client, agents]) => agents.includes(name) && isFor(client),
  );
  return overrides && use === 'agent' ? name : undefined;
}

function isLimited({ limits = {}, effective }: RoleState): boolean {
  return [
    ...toolChanges(limits, {}),
    ...fieldChanges(effective?.manifest, {}),
    ...permissionChanges(effective?.manifest, {}, new Map()),
  ].some(({ widened }) => widened);
}

/** Says so if a role that limited a client's own agent is gone, or is no longer that agent. */
export function builtInReturns(before: RoleState, after?: RoleState): string | undefined {
  const name = overriddenBy(before);
  const stays = after?.use === 'agent' && (after.source?.name ?? after.document.name) === name;
  if (name === undefined || stays || !isLimited(before)) return undefined;
  return `The client’s built-in ${quote(name)} comes back, without this role’s limits.`;
}
