import type { Value, ValueMap } from '../../document/value';
import { permitsPartly, wantedTools } from '../../formats/exporting/choose-tools';
import { calledRole, exportedName } from '../../formats/exporting/delegates';
import { FILE_STEM, nativeName, type ExportRole } from '../../formats/exporting/export-role';
import { serversOf } from '../../formats/exporting/servers';
import { covers, isCovered, permits } from '../../tools/algebra';
import { parseMcpTool, parseTool } from '../../tools/tool-name';
import { asDenials, askedPatterns, grantsNoMore, ordered, scopesIn } from './patterns';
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
const GUARDS = ['external_directory', 'doom_loop'];
const ASKING_KEYS = ['bash', 'edit'];
/** The keys whose patterns OpenCode matches against what the canonical scope is about. */
const SCOPED_KEYS = ['bash', 'edit', 'read', 'task', 'skill'];

interface Request {
  role: ExportRole;
  wanted: string[];
  kept: ValueMap;
}

/** Scopes as OpenCode matches them: an agent goes by the name of its file. */
function patternsOf(role: ExportRole, key: string, scopes: string[]): string[] {
  if (key !== 'task') return scopes;
  return scopes.map((written) => {
    const manifest = calledRole(role, written) ?? null;
    return nativeName({ manifest, name: exportedName(role, written) }, 'opencode', FILE_STEM);
  });
}

function addBuiltIn(
  { role, wanted, kept }: Request,
  result: Permissions,
  key: string,
  tools: readonly string[],
): void {
  const { denied = [] } = role.limits;
  const whole = tools.every((tool) => permits(role.limits, tool));
  const [first = [], ...others] = tools
    .map((tool) => (permits(role.limits, tool) ? undefined : scopesIn(wanted, tool)))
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

  const asked = askedPatterns(kept, key);
  const action =
    ASKING_KEYS.includes(key) || asked.some(([pattern]) => pattern === '*') ? 'ask' : 'allow';
  const base =
    key === 'read' && action === 'allow'
      ? Object.entries(CAREFUL_READING)
      : [['*', action] as const];
  const grants = whole
    ? [...base, ...asked]
    : [
        ['*', 'deny'] as const,
        ...patternsOf(role, key, granted).map((scope) => [scope, action] as const),
      ];
  result.rules.set(key, ordered([...grants, ...asDenials(key, patternsOf(role, key, refused))]));
  result.offered.push(
    ...tools.flatMap((tool) => (whole ? tool : granted.map((scope) => `${tool}(${scope})`))),
  );
  result.enforced.push(...denied.filter((entry) => tools.includes(parseTool(entry).name)));
}

function mcpKey(tool: string): string | undefined {
  const mcp = parseMcpTool(tool);
  return mcp && tool !== 'mcp__*'
    ? `${mcp.server}_${mcp.tool}`.replace(/[^\w*-]/g, '_')
    : undefined;
}

/** `db_*` also matches the tools of `db_admin`, so shorter names go first and longer ones correct them. */
function allowMcpTools({ role, wanted }: Request, result: Permissions): void {
  const serverOf = (tool: string): string => parseMcpTool(tool)?.server ?? '';
  const named = wanted.filter((tool) => /^[^*]+$/.test(serverOf(tool)));
  const servers = new Set([...named.map(serverOf), ...serversOf(role).map(({ name }) => name)]);
  const isReached = (name: string): boolean =>
    [...result.rules.keys()].some((key) => key !== '*' && covers(key, name));

  for (const server of [...servers].sort((a, b) => a.length - b.length)) {
    const whole = mcpKey(`mcp__${server}__*`) ?? '';
    if (isReached(whole)) result.rules.set(whole, 'deny');
    for (const tool of named.filter((candidate) => serverOf(candidate) === server)) {
      result.rules.set(mcpKey(tool) ?? '', 'allow');
      result.offered.push(tool);
    }
  }
  for (const guard of GUARDS.filter(isReached)) result.rules.set(guard, 'deny');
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
function denialsFor(role: ExportRole, kept: ValueMap): Permissions {
  const { denied = [] } = role.limits;
  const cautions = Object.entries(kept).filter(
    ([key, action]) => action === 'ask' || GUARDS.includes(key),
  );
  const result: Permissions = { rules: new Map(cautions), offered: ['*'], enforced: [] };
  for (const [key, tools] of GRANTS) {
    const scopes = tools.flatMap((tool) => scopesIn(denied, tool));
    const whole =
      tools.some((tool) => isCovered(tool, denied)) ||
      (scopes.length > 0 && !SCOPED_KEYS.includes(key));
    const patterns = [
      ...askedPatterns(kept, key),
      ...asDenials(key, patternsOf(role, key, scopes)),
    ];
    if (whole || patterns.length > 0) result.rules.set(key, whole ? 'deny' : ordered(patterns));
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
  const request = { role, wanted: wantedTools(role), kept };
  for (const [key, tools] of GRANTS) addBuiltIn(request, result, key, tools);
  allowMcpTools(request, result);
  // Rather than a role without any tool, a wider one, which the report then says.
  for (const [key, tools] of result.offered.length === 0 ? GRANTS : []) {
    if (!tools.some((tool) => permitsPartly(role.limits, tool))) continue;
    result.rules.set(key, 'ask');
    result.offered.push(...tools);
  }
  denyMcpTools(denied, result);
  return result;
}
