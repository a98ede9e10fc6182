import { isCovered, narrowTo, type ToolLimits } from './algebra';

/** The forms of `tool` that a role's lists leave it: itself, narrower ones, or none. */
export function usableForms({ allowed, denied = [] }: ToolLimits, tool: string): string[] {
  const listed = allowed ? narrowTo(tool, allowed) : [tool];
  return listed.filter((form) => !isCovered(form, denied));
}
