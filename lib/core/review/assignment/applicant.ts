import { remember } from '../../document/remember';
import { permitsFully, permitsPartly } from '../../formats/exporting/choose-tools';
import { isCovered, type ToolLimits } from '../../tools/algebra';
import { BUILT_IN_TOOLS, isKnownTool } from '../../tools/tool-name';
import type { Agent } from './agents';
import { plainSpelling } from './capabilities';
import type { Needs } from './needs';
import type { Binding } from './provision';

/** An agent, ready to be compared with many roles. */
export interface Applicant {
  agent: Agent;
  capabilities: ReadonlySet<string>;
  toolSpellings: ReadonlySet<string>;
  covers: (tool: string) => boolean;
}

const BUILT_INS = new Map(BUILT_IN_TOOLS.map((tool) => [plainSpelling(tool), tool]));

/** `bash` means `Bash`, and must not slip past a denial of it. */
function meantBy(written: string): string {
  return BUILT_INS.get(plainSpelling(written)) ?? written;
}

export function toApplicant(agent: Agent): Applicant {
  const tools = [...new Set([...agent.tools, ...agent.tools.map(meantBy)])];
  return {
    agent,
    capabilities: new Set(agent.capabilities.map(plainSpelling)),
    toolSpellings: new Set(agent.tools.map(plainSpelling)),
    covers: remember((tool) => isCovered(tool, tools)),
  };
}

/** A bound tool's id and name. One that spells a built-in tool means that tool, and not this one. */
export function aliasesOf({ toolId, toolName }: Binding): string[] {
  return [toolId, toolName].flatMap((name) =>
    name && !isKnownTool(name) ? plainSpelling(name) : [],
  );
}

type Verdict = 'keep' | 'restrict' | 'withhold';

/** What must happen to a tool that an agent has, under any of the tool's names. */
export function toolJudge(
  { tools, refused }: Needs,
  limits: ToolLimits,
): (tool: string) => Verdict {
  const ruledOut = new Set(refused.flatMap((tool) => [tool.tool, ...aliasesOf(tool)]));
  const aliased = new Map(
    tools.flatMap((tool) =>
      aliasesOf(tool).map((alias) => [alias, tool.narrowedFrom ?? tool.tool]),
    ),
  );
  return remember((written) => {
    const spelling = plainSpelling(written);
    const meant = meantBy(written);
    const isDenied = [written, meant].some((name) => isCovered(name, limits.denied ?? []));
    if (isDenied || ruledOut.has(written) || ruledOut.has(spelling)) return 'withhold';
    const tool = aliased.get(spelling) ?? (limits.allowed?.includes(written) ? written : meant);
    const includesRefused = refused.some((binding) => isCovered(binding.tool, [tool]));
    if (permitsFully(limits, tool) && !includesRefused) return 'keep';
    return permitsPartly(limits, tool) ? 'restrict' : 'withhold';
  });
}
