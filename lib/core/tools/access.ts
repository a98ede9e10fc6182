import { isCovered, narrowTo, overlaps, type ToolLimits } from './algebra';

/** `limited` is a tool in some of its forms only, as with `Bash(git *)`. */
export type Access = 'unrestricted' | 'allowed' | 'limited' | 'denied' | 'unlisted';

/** The forms of `tool` that a role may use: itself, narrower ones, or none. */
export function usableForms({ allowed, denied = [] }: ToolLimits, tool: string): string[] {
  const listed = allowed ? narrowTo(tool, allowed) : [tool];
  return listed.filter((form) => !isCovered(form, denied));
}

export function accessTo(limits: ToolLimits, tool: string): Access {
  const { allowed, denied = [] } = limits;
  if (isCovered(tool, denied)) return 'denied';
  const forms = usableForms(limits, tool);
  if (forms.length === 0) return 'unlisted';
  if (!forms.includes(tool) || denied.some((denial) => overlaps(denial, tool))) return 'limited';
  return !allowed || allowed.includes('*') ? 'unrestricted' : 'allowed';
}

export type AbilityId = 'read' | 'write' | 'run' | 'network' | 'delegate';

const SHELLS = ['Bash', 'PowerShell', 'Monitor'];

/** The plain questions that reviewers ask, each with the tools that make the answer yes. */
export const ABILITIES: Record<AbilityId, { label: string; tools: readonly string[] }> = {
  read: { label: 'read files', tools: ['Read', 'Grep', 'Glob', ...SHELLS] },
  write: { label: 'write files', tools: ['Edit', 'Write', 'MultiEdit', 'NotebookEdit', ...SHELLS] },
  run: { label: 'run commands', tools: SHELLS },
  network: { label: 'reach the network', tools: ['WebFetch', 'WebSearch', ...SHELLS] },
  delegate: { label: 'delegate', tools: ['Agent'] },
};

export const ABILITY_IDS = Object.keys(ABILITIES) as AbilityId[];

export interface Ability {
  /** Only through narrowed tools. Nobody can tell what a permitted command does, so it counts. */
  limited: boolean;
  through: string[];
}

/** Tools that most clients lack. Without a list that names them, they follow their common twin. */
const TWINS: Readonly<Record<string, string>> = {
  PowerShell: 'Bash',
  Monitor: 'Bash',
  MultiEdit: 'Edit',
  NotebookEdit: 'Edit',
};

/** Undefined if the role cannot do it at all. */
export function abilityOf(limits: ToolLimits, ability: AbilityId): Ability | undefined {
  const isOpen = !limits.allowed || limits.allowed.includes('*');
  const tools = ABILITIES[ability].tools.filter((tool) => !(isOpen && tool in TWINS));
  const through = tools.flatMap((tool) => usableForms(limits, tool));
  if (through.length === 0) return undefined;
  // Denying a few commands leaves the rest of the shell, so only an allow-list makes it limited.
  return { limited: !tools.some((tool) => through.includes(tool)), through };
}
