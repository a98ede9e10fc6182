import { quote } from '../../document/wording';
import { followed, type Renames } from '../../formats/client';
import { ALLOWED } from '../../resolve/fields';
import { permits, type ToolLimits } from '../../tools/algebra';
import { delegatesOf } from '../../tools/tool-name';
import type { FieldChange } from './field-changes';
import { toolChanges } from './tool-changes';

function followedList(earlier: string[], later: string[] = [], renames: Renames): string[] {
  const laterAgents = later.flatMap((tool) => delegatesOf(tool) ?? []);
  return earlier.map((tool) => {
    const agents = delegatesOf(tool) ?? [];
    const renamed = agents.map((agent) => followed(agent, renames, laterAgents));
    return renamed.join() === agents.join() ? tool : `Agent(${renamed.join(', ')})`;
  });
}

/** Changes of the tool lists, where `Agent(…)` stands for a role, whatever that is called. */
export function limitChanges(
  earlier: ToolLimits,
  later: ToolLimits,
  renames: Renames,
): FieldChange[] {
  const updated: ToolLimits = {
    allowed: earlier.allowed && followedList(earlier.allowed, later.allowed, renames),
    denied: earlier.denied && followedList(earlier.denied, later.denied, renames),
  };
  // What the lists do not show: a role has been renamed out of a denial, or into an allowance.
  const reached = [...renames].flatMap(([from, to]): FieldChange[] => {
    const call = `Agent(${to})`;
    if (permits(earlier, `Agent(${from})`) || !permits(updated, call) || !permits(later, call))
      return [];
    const detail = `Can now delegate to ${quote(to)}, which it could not when that was ${quote(from)}.`;
    return [{ path: ALLOWED.path, type: 'added', after: call, widened: true, detail }];
  });
  return [...reached, ...toolChanges(updated, later)];
}
