import { count } from '@/lib/core/document/wording';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { toDot, toMermaid } from '@/lib/core/review/graph/graph-text';
import { labelOf } from './labels';
import type { PictureProps } from './svg/picture';

/** A scene as Mermaid or DOT: the same cards, frames and edges, which those programs lay out anew. */
export function sceneText(
  { scene, unconnected = [] }: PictureProps,
  language: 'mmd' | 'dot',
): string {
  const box = (id: string, name: string): GraphNode => ({
    id,
    name,
    kind: 'unknown',
    errors: 0,
    warnings: 0,
    inCycle: false,
  });
  const nodes = scene.cards.map(
    ({ card: { id, node, group } }) =>
      node ?? box(id, `${group.title} (${count(group.members.length, 'item')})`),
  );
  // Mermaid would draw hundreds of them in one column.
  if (unconnected.length > 0)
    nodes.push(box('', `${count(unconnected.length, 'item')} with no dependency`));

  const edges = scene.edges.map(({ edge }) =>
    edge.isMerged ? { ...edge, label: labelOf(edge) } : edge,
  );
  const cardIds = new Set(nodes.map(({ id }) => id));
  const frames = scene.frames
    .map(({ group: { title, children } }) => ({
      title,
      ids: children.flatMap(({ id }) => (cardIds.has(id) ? id : [])),
    }))
    .filter(({ ids }) => ids.length > 0);
  return (language === 'dot' ? toDot : toMermaid)({ nodes, edges }, frames);
}
