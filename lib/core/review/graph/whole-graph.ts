import { rangeOf } from '../../document/tree';
import { Analysis } from '../../language/analysis';
import { summarise } from '../../language/summary';
import { buildGraph, type FileLine, type GraphEdge, type RoleGraph } from './build-graph';
import { mentionEdges, withMentions } from './mention-edges';

/** The file and line at which an edge is written. */
export function placeOfEdge(
  analysis: Analysis,
  edge: Pick<GraphEdge, 'from' | 'path' | 'excerpt' | 'place'>,
  owner: string = edge.from,
): FileLine | undefined {
  const document = analysis.document(owner);
  if (edge.place || !document) return edge.place;
  const { root, range } = document.parsed;
  const { start } = root ? rangeOf(root, edge.path) : range;
  const found =
    edge.excerpt === undefined ? -1 : analysis.text(document.file).indexOf(edge.excerpt, start);
  return {
    file: document.file,
    line: analysis.lines(document.file).positionAt(Math.max(start, found)).line,
  };
}

/** Every item and reference of a workspace, each edge with its place. */
export function wholeGraph(analysis: Analysis, options: { mentions?: boolean }): RoleGraph {
  const declared = buildGraph(analysis.items().map((item) => summarise(analysis, item)));
  const { nodes, edges } = withMentions(declared, options.mentions ? mentionEdges(analysis) : []);
  const owners = new Map(nodes.map(({ id, within }) => [id, within?.id]));
  return {
    nodes,
    edges: edges.map((edge) => ({
      ...edge,
      place: placeOfEdge(analysis, edge, owners.get(edge.from)),
    })),
  };
}
