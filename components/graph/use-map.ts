import { useMemo, useState } from 'react';
import type { GraphEdge, GraphNode, RoleGraph } from '@/lib/core/review/graph/build-graph';
import { contentsOf, splitUnconnected, type Contents } from '@/lib/drawing/contents';
import {
  groupingFor,
  groupsAround,
  groupsIn,
  groupTree,
  isGroup,
  type Group,
} from '@/lib/drawing/group-tree';
import type { Grouping } from '@/lib/drawing/grouping';
import { throughLens, type Lens } from '@/lib/drawing/lens';
import { useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { useView } from '@/lib/session/view';

export const ALL: Lens = { kind: 'all' };
const CHANGES: Lens = { kind: 'changes' };

/** In a workspace larger than this, a comparison starts with the changed items alone. */
const MOST_ITEMS_AS_CONTEXT = 30;

/** The user's choice, or until they make one, the lens that is most use. */
export function useLens(): [Lens, (lens: Lens) => void] {
  const [chosen, setLens] = useState<Lens>();
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const isLarge = useWorkspace((state) => state.roles.length > MOST_ITEMS_AS_CONTEXT);
  if (chosen && (comparing || chosen.kind !== 'changes')) return [chosen, setLens];
  return [comparing && isLarge ? CHANGES : ALL, setLens];
}

export interface MapDrawing {
  contents: Contents;
  unconnected: GraphNode[];
  /** For a path: its edges. */
  way?: GraphEdge[];
  /** Changes with the lens and the grouping, and not when a group expands. */
  view: string;
  grouping: Grouping;
  /** It has every connected item, each on a card of its own. */
  isWhole: boolean;
}

export interface MapState {
  drawing: MapDrawing;
  hasGroups: boolean;
  toggle: (group: Group, expanded: boolean) => void;
  toggleAll: (expanded: boolean) => void;
}

/** What the Map draws of a graph. The groups around the selected item are expanded. */
export function useMap(graph: RoleGraph, lens: Lens, selected: string | undefined): MapState {
  const chosen = usePreferences((preferences) => preferences.graphGrouping);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());

  const shown = useMemo(() => {
    const { graph: part, way } = throughLens(graph, lens);
    const { connected, unconnected } =
      lens.kind === 'all' ? splitUnconnected(part) : { connected: part, unconnected: [] };
    const grouping = way ? 'none' : groupingFor(connected, chosen);
    const startsExpanded = groupingFor(connected, 'auto') === 'none';
    return {
      root: groupTree(connected, grouping),
      edges: connected.edges,
      unconnected,
      way,
      grouping,
      startsExpanded,
    };
  }, [graph, lens, chosen]);

  const withToggled = (ids: readonly string[], expanded: boolean): Map<string, boolean> =>
    new Map([...toggled, ...ids.map((id) => [id, expanded] as const)]);
  const around = useMemo(() => groupsAround(shown.root, selected ?? ''), [shown, selected]);
  if (around.some((id) => !toggled.get(id))) setToggled(withToggled(around, true));

  const drawing = useMemo(() => {
    const { root, edges, startsExpanded, grouping, unconnected, way } = shown;
    const contents = contentsOf(root, edges, (id) => toggled.get(id) ?? startsExpanded);
    const isWhole = lens.kind === 'all' && contents.cards.every(({ node }) => node);
    return {
      contents,
      unconnected,
      way,
      grouping,
      isWhole,
      view: `${grouping} ${JSON.stringify(lens)}`,
    };
  }, [shown, toggled, lens]);

  const change = (groups: readonly Group[], expanded: boolean): void => {
    if (!expanded && groups.some(({ id }) => around.includes(id)))
      useView.setState({ mapItem: undefined });
    setToggled(
      withToggled(
        groups.map(({ id }) => id),
        expanded,
      ),
    );
  };
  return {
    drawing,
    hasGroups: shown.root.children.some(isGroup),
    toggle: (group, expanded) => change([group], expanded),
    toggleAll: (expanded) => change(groupsIn(shown.root), expanded),
  };
}
