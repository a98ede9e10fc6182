import { listAt, textAt, valueAt, type Value } from '../../document/value';
import { boundTool } from '../../formats/mplp/to-ossa';
import { SERVERS } from '../../resolve/fields';
import { usableForms } from '../../tools/access';
import { isCovered, overlaps, type ToolLimits } from '../../tools/algebra';
import { parseMcpTool } from '../../tools/tool-name';

export const TIERS = ['necessary', 'fallback', 'recommended', 'custom'] as const;
export type Tier = (typeof TIERS)[number];

export interface Binding {
  /** The name that tool limits know it by. */
  tool: string;
  tier: Tier;
  toolId?: string;
  toolName?: string;
  mcpServer?: string;
  priority?: number;
  domain?: string;
}

export interface ProvisionedTool extends Binding {
  /** The denied forms of a tool that is otherwise allowed. */
  except: string[];
  /** The bound tool, where the role allows only this form of it. */
  narrowedFrom?: string;
}

export interface RefusedTool extends Binding {
  reason: 'denied' | 'not allowed';
}

export interface Provision {
  tools: ProvisionedTool[];
  /** Tools that the role binds, and that its own limits rule out. */
  refused: RefusedTool[];
}

function readBindings(mplp: Value | undefined, list: Exclude<Tier, 'fallback'>): Binding[] {
  return listAt(mplp, ['toolBindings', list]).map((entry) => {
    const priority = valueAt(entry, ['priority']);
    const isFallback = list === 'necessary' && textAt(entry, ['bindingType']) === 'fallback';
    return {
      tool: boundTool(entry),
      tier: isFallback ? 'fallback' : list,
      toolId: textAt(entry, ['toolId']),
      toolName: textAt(entry, ['toolName']),
      mcpServer: textAt(entry, ['mcpServer']),
      priority: list === 'recommended' && typeof priority === 'number' ? priority : undefined,
      domain: textAt(entry, ['domain']),
    };
  });
}

function byNeed(a: Binding, b: Binding): number {
  return TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier) || (b.priority ?? 0) - (a.priority ?? 0);
}

/** A role that binds nothing needs what it allows or, with no such list, its servers' tools. */
function impliedBindings(manifest: Value | undefined, limits: ToolLimits): Binding[] {
  const served = listAt(manifest, SERVERS.path).map((server) => `mcp__${textAt(server, ['name'])}`);
  const listed = (limits.allowed ?? ['*']).flatMap((tool) =>
    tool === '*' || tool === 'mcp__*' ? served : tool,
  );
  return listed
    .flatMap((tool) => usableForms(limits, tool))
    .map((tool) => ({ tool, tier: 'necessary' }));
}

/** The tools to give an agent, most needed first, each cut down to what the limits permit. */
export function provisionOf(
  manifest: Value | undefined,
  mplp: Value | undefined,
  limits: ToolLimits,
): Provision {
  const bound = (['necessary', 'recommended', 'custom'] as const)
    .flatMap((list) => readBindings(mplp, list))
    .filter(({ tool }) => tool !== '');
  const bindings = bound.length > 0 ? bound.sort(byNeed) : impliedBindings(manifest, limits);
  const { denied = [] } = limits;
  const tools = new Map<string, ProvisionedTool>();
  const refused: RefusedTool[] = [];

  for (const binding of bindings) {
    // A denial holds under whichever of the tool's names it was written.
    const names = [binding.tool, binding.toolId, binding.toolName];
    const isDenied = names.some((name) => name && isCovered(name, denied));
    const forms = isDenied ? [] : usableForms(limits, binding.tool);
    if (forms.length === 0)
      refused.push({ ...binding, reason: isDenied ? 'denied' : 'not allowed' });
    for (const tool of forms.filter((form) => !tools.has(form))) {
      const mcpServer = binding.mcpServer ?? parseMcpTool(tool)?.server;
      const except = denied.filter((denial) => overlaps(denial, tool));
      const narrowedFrom = tool === binding.tool ? undefined : binding.tool;
      tools.set(tool, { ...binding, tool, mcpServer, except, narrowedFrom });
    }
  }
  return { tools: [...tools.values()], refused };
}
