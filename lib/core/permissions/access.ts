// What a policy says of a whole tool, and of the plain questions that reviewers ask.
import { remember } from '../document/remember';
import type { ToolLimits } from '../tools/algebra';
import { parseMcpTool } from '../tools/tool-name';
import { EDITING_TOOLS, READING_TOOLS, SHELL_TOOLS } from './call';
import { examplesOf, exampleTool } from './examples';
import { plainGrants } from './grants';
import { listPolicy, toolPattern } from './list-rules';
import { matchesStars } from './pattern';
import {
  decide,
  isLooser,
  layersFor,
  type Answer,
  type Decision,
  type Policy,
  type Rule,
} from './policy';

/** The answer for a call that no pattern singles out, and the patterns that decide some others. */
export interface Access extends Decision {
  exceptions: { rule: Rule; answer: Answer }[];
}

/** The rules about only some calls of a tool, or some tools of a server, each with such calls. */
function narrowRules(policy: Policy, tool: string): [Rule, tools: string[]][] {
  const server = parseMcpTool(tool);
  if (server?.tool !== '*')
    return layersFor(policy, tool)
      .flat()
      .flatMap((rule): [Rule, string[]][] => (rule.inputs ? [[rule, [tool]]] : []));

  const whole = toolPattern(tool);
  return policy.layers
    .flat()
    .map((rule) => [
      rule,
      rule.tools
        .map((name) => exampleTool(name.replace(/^mcp__\*__/, () => whole.slice(0, -1))))
        .filter((name) => name !== exampleTool(whole) && matchesStars(whole, name)),
    ]);
}

function findAccess(policy: Policy, tool: string): Access {
  const exceptions = narrowRules(policy, tool).flatMap(([rule, tools]) => {
    if ((rule.entry ?? rule.note) === undefined) return [];
    const answers = tools
      .flatMap((name) => examplesOf(rule, name))
      .map((call) => decide(policy, call))
      // A listed form may still need a yes. Otherwise a rule counts only where it decides.
      .filter(
        ({ answer, because }) =>
          because.includes(rule) || (rule.answer === 'allow' && answer === 'ask'),
      )
      .map(({ answer }) => answer);
    const isOpaque = rule.inputs?.some(({ syntax }) => syntax === 'regex');
    const answer = isOpaque ? rule.answer : answers[0];
    return answer ? { rule, answer } : [];
  });
  return { ...decide(policy, { tool: exampleTool(toolPattern(tool)) }), exceptions };
}

/** Four abilities ask about the shell, and each of its rules is tried on examples. */
const accessByTool = remember(
  (policy: Policy) => remember((tool: string) => findAccess(policy, tool)),
  new WeakMap(),
);

/** `tool` may be a server, as in `mcp__db`. */
export function accessTo(policy: Policy, tool: string): Access {
  return accessByTool(policy)(tool);
}

export type AbilityId = 'read' | 'write' | 'run' | 'network' | 'delegate';

/** Each with the tools that make the answer yes. Nobody can tell what a command does, so a shell counts. */
export const ABILITIES: Record<AbilityId, { label: string; tools: readonly string[] }> = {
  read: { label: 'read files', tools: [...READING_TOOLS, ...SHELL_TOOLS] },
  write: { label: 'write files', tools: [...EDITING_TOOLS, ...SHELL_TOOLS] },
  run: { label: 'run commands', tools: SHELL_TOOLS },
  network: { label: 'reach the network', tools: ['WebFetch', 'WebSearch', ...SHELL_TOOLS] },
  delegate: { label: 'delegate', tools: ['Agent'] },
};

export const ABILITY_IDS = Object.keys(ABILITIES) as AbilityId[];

export interface Ability {
  /** Only through some forms of its tools. */
  limited: boolean;
  /** Every way to it needs a yes. */
  asks: boolean;
  /** The tools, or the forms of them, that give it. */
  through: string[];
}

/** A policy, and what its sandbox keeps from commands. */
export interface Confined extends Policy {
  sandboxed?: readonly AbilityId[];
}

/** The tools that count for an ability. */
export function toolsFor({ sandboxed }: Confined, ability: AbilityId): string[] {
  return ABILITIES[ability].tools.filter(
    (tool) => !sandboxed?.includes(ability) || !SHELL_TOOLS.includes(tool),
  );
}

/** Undefined if no call of these tools is let through. What a client approves by itself is harmless, and does not count. */
export function abilityThrough(policy: Policy, tools: readonly string[]): Ability | undefined {
  const ways = tools.flatMap((tool) => {
    const { answer, exceptions } = accessTo(policy, tool);
    const forms = exceptions
      .filter(
        (exception) => exception.rule.entry !== undefined && isLooser(exception.answer, answer),
      )
      .map((exception) => ({
        form: exception.rule.entry ?? tool,
        answer: exception.answer,
        isWhole: false,
      }));
    if (answer === 'deny') return forms;
    return { form: tool, answer: forms.length > 0 ? 'allow' : answer, isWhole: true };
  });
  if (ways.length === 0) return undefined;
  return {
    limited: ways.every(({ isWhole }) => !isWhole),
    asks: ways.every(({ answer }) => answer === 'ask'),
    through: [...new Set(ways.map(({ form }) => form))],
  };
}

export function abilityOf(policy: Confined, ability: AbilityId): Ability | undefined {
  return abilityThrough(policy, toolsFor(policy, ability));
}

/** Whether a role's own lists leave it any of these tools, in any form. */
export function leavesAny(limits: ToolLimits, tools: readonly string[]): boolean {
  return abilityThrough(listPolicy(plainGrants(limits)), tools) !== undefined;
}
