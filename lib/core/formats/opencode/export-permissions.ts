import { textAt, type Value, type ValueMap } from '../../document/value';
import { isCovered, permits } from '../../tools/algebra';
import { parseMcpTool, parseTool } from '../../tools/tool-name';
import { permitsPartly, wantedTools } from '../exporting/choose-tools';
import type { ExportRole } from '../exporting/export-role';
import { OPENCODE_TOOLS } from './permissions';

export interface Permissions {
  /** In order, as the last match wins. A `Map`, since an object would move numeric keys first. */
  rules: Map<string, Value | Map<string, string>>;
  offered: string[];
  /** The denials that the rules carry out. */
  enforced: string[];
}

const GRANTS = OPENCODE_TOOLS.map(
  ([key, tools]) => [key, tools.filter((tool) => tool !== 'NotebookEdit')] as const,
);

// An agent's `allow` overrules the project's settings and OpenCode's own caution about `.env`.
const CAREFUL_READING = {
  '*': 'allow',
  '*.env': 'ask',
  '*.env.*': 'ask',
  '*.env.example': 'allow',
};
const ASKING_KEYS = ['bash', 'edit'];
/** The keys whose patterns OpenCode matches against what the canonical scope is about. */
const SCOPED_KEYS = ['bash', 'edit', 'read', 'task', 'skill'];

function scopesIn(list: readonly string[], tool: string): string[] {
  return list.flatMap((entry) => {
    const { name, scope } = parseTool(entry);
    if (name !== tool || scope === undefined) return [];
    return tool === 'Agent'
      ? scope.split(',').map((agent) => agent.trim())
      : scope.replace(/:\*$/, ' *');
  });
}

/** OpenCode's `*` crosses folders and its `?` is a wildcard, so only patterns that mean the same may grant. */
function grantsNoMore(key: string, pattern: string): boolean {
  if (pattern.includes('?') || pattern.startsWith('regex:')) return false;
  return (key !== 'edit' && key !== 'read') || !/\*/.test(pattern.replace(/\*\*(\/\*)?/g, ''));
}

/** A denial may cover more than was asked, but not less. */
function asDenial(pattern: string): string {
  return pattern.startsWith('regex:') ? '*' : pattern.replace(/^\.\//, '').replace(/\*\*\//g, '*');
}

function addBuiltIn(
  role: ExportRole,
  result: Permissions,
  key: string,
  tools: readonly string[],
  action: string,
): void {
  const { denied = [] } = role.limits;
  const whole = tools.every((tool) => permits(role.limits, tool));
  const [first = [], ...others] = tools
    .map((tool) => (permits(role.limits, tool) ? undefined : scopesIn(wantedTools(role), tool)))
    .filter((scopes) => scopes !== undefined);
  const granted = first.filter(
    (scope) => others.every((scopes) => scopes.includes(scope)) && grantsNoMore(key, scope),
  );
  const refused = tools.flatMap((tool) => scopesIn(denied, tool));
  if (
    (!whole && granted.length === 0) ||
    (!SCOPED_KEYS.includes(key) && (!whole || refused.length > 0))
  )
    return;

  const base =
    key === 'read' && action === 'allow'
      ? Object.entries(CAREFUL_READING)
      : [['*', action] as const];
  const patterns = new Map<string, string>(
    whole ? base : [['*', 'deny'], ...granted.map((scope) => [scope, action] as const)],
  );
  for (const pattern of refused.map(asDenial)) {
    patterns.delete(pattern);
    patterns.set(pattern, 'deny');
  }
  result.rules.set(key, patterns.size === 1 ? (patterns.get('*') ?? 'deny') : patterns);
  result.offered.push(
    ...tools.flatMap((tool) => (whole ? tool : granted.map((scope) => `${tool}(${scope})`))),
  );
  result.enforced.push(...denied.filter((entry) => tools.includes(parseTool(entry).name)));
}

function mcpKey(tool: string): string | undefined {
  const mcp = parseMcpTool(tool);
  return mcp && mcp.server !== '*'
    ? `${mcp.server}_${mcp.tool}`.replace(/[^\w*-]/g, '_')
    : undefined;
}

function denyMcpTools(denied: readonly string[], result: Permissions): void {
  for (const tool of denied) {
    const key = mcpKey(tool);
    if (key === undefined) continue;
    result.rules.delete(key);
    result.rules.set(key, 'deny');
    result.enforced.push(tool);
  }
}

/** For a role that only denies: nothing is granted, so the project's own settings hold for the rest. */
function denialsFor({ limits: { denied = [] } }: ExportRole, kept: ValueMap): Permissions {
  const cautions = Object.entries(kept).filter(
    ([key, action]) => action === 'ask' || /^(external_directory|doom_loop)$/.test(key),
  );
  const result: Permissions = { rules: new Map(cautions), offered: ['*'], enforced: [] };
  for (const [key, tools] of GRANTS) {
    const scopes = tools.flatMap((tool) => scopesIn(denied, tool));
    const whole =
      tools.some((tool) => isCovered(tool, denied)) ||
      (scopes.length > 0 && !SCOPED_KEYS.includes(key));
    const asking = kept[key] === 'ask' ? [['*', 'ask'] as const] : [];
    if (whole) result.rules.set(key, 'deny');
    else if (scopes.length > 0)
      result.rules.set(
        key,
        new Map([...asking, ...scopes.map((scope) => [asDenial(scope), 'deny'] as const)]),
      );
    if (whole) result.enforced.push(...tools);
  }
  denyMcpTools(denied, result);
  result.enforced.push(...denied);
  return result;
}

/** Everything is denied first, and each tool of the role is then given back. */
export function permissionsFor(role: ExportRole, kept: ValueMap): Permissions {
  const { allowed, denied = [] } = role.limits;
  // Only denying everything can keep out the tools of every server.
  if (!allowed && !denied.some((tool) => parseTool(tool).name.includes('*') && !mcpKey(tool)))
    return denialsFor(role, kept);
  const result: Permissions = { rules: new Map([['*', 'deny']]), offered: [], enforced: [] };
  const actionFor = (key: string): string => {
    const asked = (textAt(kept, [key]) ?? textAt(kept, [key, '*'])) === 'ask';
    return asked || ASKING_KEYS.includes(key) ? 'ask' : 'allow';
  };

  for (const [key, tools] of GRANTS) addBuiltIn(role, result, key, tools, actionFor(key));
  for (const tool of wantedTools(role)) {
    const key = mcpKey(tool);
    if (!key || isCovered(tool, denied)) continue;
    result.rules.set(key, 'allow');
    result.offered.push(tool);
  }
  // Rather than a role without any tool, a wider one, which the report then says.
  for (const [key, tools] of result.offered.length === 0 ? GRANTS : []) {
    if (!tools.some((tool) => permitsPartly(role.limits, tool))) continue;
    result.rules.set(key, 'ask');
    result.offered.push(...tools);
  }
  denyMcpTools(denied, result);
  return result;
}
