import { covers, isCovered, overlaps, permits, type ToolLimits } from '../../tools/algebra';
import { parseMcpTool } from '../../tools/tool-name';
import type { ToolTable } from '../tool-table';
import type { ExportRole } from './export-role';

export function hasLimits({ allowed, denied }: ToolLimits): boolean {
  return allowed !== undefined || Boolean(denied?.length);
}

export function touchesDenial({ denied = [] }: ToolLimits, tool: string): boolean {
  return denied.some((entry) => overlaps(entry, tool));
}

/** Whether the role may use all of `tool`: `Bash` fails this if `Bash(rm *)` is denied. */
export function permitsFully(limits: ToolLimits, tool: string): boolean {
  return permits(limits, tool) && !touchesDenial(limits, tool);
}

/** Whether the role may use some of `tool`. */
export function permitsPartly({ allowed, denied = [] }: ToolLimits, tool: string): boolean {
  const forms = allowed?.flatMap((entry) =>
    covers(entry, tool) ? tool : covers(tool, entry) ? entry : [],
  ) ?? [tool];
  return forms.some((form) => !isCovered(form, denied));
}

/** Allowed minus denied. Without an allow-list, the tools of the role's own servers. */
export function wantedTools({ limits: { allowed, denied = [] }, spec }: ExportRole): string[] {
  const served = (spec.protocols?.mcp?.servers ?? []).map(({ name }) => `mcp__${name}__*`);
  const expanded = allowed?.flatMap((tool) => (tool === 'mcp__*' ? [tool, ...served] : tool));
  return (expanded ?? served).filter((tool) => !isCovered(tool, denied));
}

/** The MCP tools that a client can be given by name, without any that is denied coming along. */
export function wantedMcpTools(
  role: ExportRole,
): { server: string; tool: string; canonical: string }[] {
  return wantedTools(role).flatMap((canonical) => {
    const mcp = parseMcpTool(canonical);
    const nameable = mcp && /^[\w.-]+$/.test(mcp.server) && /^([\w.-]+|\*)$/.test(mcp.tool);
    return nameable && permitsFully(role.limits, canonical) ? { ...mcp, canonical } : [];
  });
}

export interface Choice {
  native: string[];
  /** What those grant, under canonical names. */
  offered: string[];
}

function pick(table: ToolTable, accepts: (gives: readonly string[]) => boolean): Choice {
  const choice: Choice = { native: [], offered: [] };
  for (const [native, gives] of table) {
    // `search` makes `grep` needless, while two names for the same tool are two halves of it.
    const isWithin = (wider: readonly string[]): boolean =>
      wider.length > gives.length && gives.every((tool) => wider.includes(tool));
    if (
      !accepts(gives) ||
      table.some(([other, wider]) => choice.native.includes(other) && isWithin(wider))
    )
      continue;
    choice.native.push(native);
    choice.offered.push(...gives);
  }
  return choice;
}

/**
 * The client's tools that stay within the role. One that the role permits only in part is left
 * out, unless that would leave the role with no tool at all; then it is given, and reported.
 */
export function chooseTools(
  role: ExportRole,
  table: ToolTable,
  hasOthers: boolean = false,
): Choice {
  const { limits } = role;
  const narrow = pick(table, (gives) => gives.every((tool) => permitsFully(limits, tool)));
  if (narrow.native.length > 0 || hasOthers) return narrow;
  return pick(table, (gives) => gives.some((tool) => permitsPartly(limits, tool)));
}
