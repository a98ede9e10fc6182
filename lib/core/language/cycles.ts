export type Successors = ReadonlyMap<string, readonly string[]>;

/**
 * Groups of nodes that can all reach each other, each after the groups that it points at.
 * Tarjan's algorithm, with a stack of its own because a chain can be 20,000 roles long.
 */
export function stronglyConnected(successors: Successors): string[][] {
  const visitOrder = new Map<string, number>();
  const open = new Set<string>();
  const pending: string[] = [];
  const groups: string[][] = [];

  const enter = (node: string): { node: string; low: number; next: number } => {
    visitOrder.set(node, visitOrder.size);
    open.add(node);
    pending.push(node);
    return { node, low: visitOrder.size - 1, next: 0 };
  };

  for (const start of successors.keys()) {
    const frames = visitOrder.has(start) ? [] : [enter(start)];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const target = successors.get(frame.node)?.[frame.next++];
      if (target !== undefined) {
        const visited = visitOrder.get(target);
        if (visited === undefined) frames.push(enter(target));
        else if (open.has(target)) frame.low = Math.min(frame.low, visited);
        continue;
      }
      frames.pop();
      const caller = frames.at(-1);
      if (caller) caller.low = Math.min(caller.low, frame.low);
      if (frame.low !== visitOrder.get(frame.node)) continue;
      const group = pending.splice(pending.lastIndexOf(frame.node));
      for (const node of group) open.delete(node);
      groups.push(group);
    }
  }
  return groups;
}

/** The shortest way from one node to another, both included, staying among `within`. */
export function shortestPath(
  successors: Successors,
  from: string,
  to: string,
  within: ReadonlySet<string>,
): string[] {
  const routes = new Map([[from, [from]]]);
  for (const [node, route] of routes) {
    if (node === to) return route;
    for (const next of successors.get(node) ?? []) {
      if (within.has(next) && !routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return [];
}
