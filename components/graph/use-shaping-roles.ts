import { deepEqual } from 'fast-equals';
import { useState } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useWorkspace } from '@/lib/session/context';

function shapeOf({
  id,
  name,
  kind,
  links,
  calls,
  dependencies,
  aliases,
  labels,
  use,
  identity,
  limits,
}: RoleSummary): unknown {
  return [id, name, kind, links, calls, dependencies, aliases, labels, use, identity, limits];
}

function sameShapes(first: readonly RoleSummary[], second: readonly RoleSummary[]): boolean {
  if (first.length !== second.length) return false;
  return first.every((role, index) => {
    const other = second[index];
    return role === other || (other !== undefined && deepEqual(shapeOf(role), shapeOf(other)));
  });
}

/**
 * The roles as they were when one last changed the graph's nodes, edges or groups. Most keystrokes
 * change only a role's problems, which its node follows by itself, whatever the graph's size.
 */
export function useShapingRoles(): readonly RoleSummary[] {
  const [select] = useState(() => {
    let seen: readonly RoleSummary[] = [];
    let shaping = seen;
    return ({ roles }: { roles: readonly RoleSummary[] }): readonly RoleSummary[] => {
      if (roles !== seen && !sameShapes(roles, shaping)) shaping = roles;
      seen = roles;
      return shaping;
    };
  });
  return useWorkspace(select);
}
