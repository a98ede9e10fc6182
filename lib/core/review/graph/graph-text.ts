import { edgeLabel, type EdgeType, type GraphEdge, type RoleGraph } from './build-graph';

/** The shape of `rolesmith graph --format json`. Programs rely on it. */
export interface GraphData {
  nodes: { id: string; name: string; kind: string }[];
  edges: { from: string; to: string; type: EdgeType; override?: true; label?: string }[];
}

export function graphData({ nodes, edges }: RoleGraph): GraphData {
  return {
    nodes: nodes.map(({ id, name, kind }) => ({ id, name, kind })),
    edges: edges.map(({ from, to, type, override, label }) => ({
      from,
      to,
      type,
      ...(override && { override }),
      ...(label !== undefined && { label }),
    })),
  };
}

/** Names are users' text, so both languages get numbered ids and see a name only as a label. */
function numbering({ nodes }: RoleGraph): (id: string) => string {
  const numbers = new Map(nodes.map(({ id }, index) => [id, index + 1]));
  return (id) => `n${numbers.get(id) ?? 0}`;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

function labelled(text: string, { difference }: Pick<GraphEdge, 'difference'>): string {
  return oneLine(difference ? `${text} (${difference})` : text);
}

const LOOSE_TIES: readonly EdgeType[] = ['collaborates', 'handoff', 'mentions'];

export function toMermaid(graph: RoleGraph): string {
  const key = numbering(graph);
  const quoted = (text: string): string =>
    `"${text.replace(/[^\p{L}\d ._()-]/gu, (sign) => `#${sign.codePointAt(0) ?? 0};`) || ' '}"`;
  const nodes = graph.nodes.map((node) => {
    const label = quoted(labelled(node.name, node));
    const shape = node.kind === 'mplp' ? `([${label}])` : `[${label}]`;
    return `${key(node.id)}${shape}${node.kind === 'missing' ? ':::missing' : ''}`;
  });
  const edges = graph.edges.map((edge) => {
    const plainArrow = edge.type === 'requires' ? '==>' : '-->';
    const arrow = LOOSE_TIES.includes(edge.type) ? '-.->' : plainArrow;
    return `${key(edge.from)} ${arrow}|${quoted(labelled(edgeLabel(edge), edge))}| ${key(edge.to)}`;
  });
  const lines = [...nodes, ...edges, 'classDef missing stroke-dasharray: 4 3'];
  return `flowchart BT\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

const DOT_HEADS: Partial<Record<EdgeType, string>> = {
  extends: 'empty',
  collaborates: 'dot',
  supervises: 'diamond',
  handoff: 'vee',
  delegates: 'box',
  member: 'odot',
  gate: 'tee',
};

export function toDot(graph: RoleGraph): string {
  const key = numbering(graph);
  const quoted = (text: string): string =>
    `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`;
  const nodes = graph.nodes.map((node) => {
    const plainStyle = node.kind === 'mplp' ? 'rounded' : 'solid';
    const style = node.kind === 'missing' ? 'dashed' : plainStyle;
    return `${key(node.id)} [label=${quoted(labelled(node.name, node))}, style=${style}];`;
  });
  const edges = graph.edges.map((edge) => {
    const style = edge.override || LOOSE_TIES.includes(edge.type) ? 'dashed' : 'solid';
    const look = `style=${style}, arrowhead=${DOT_HEADS[edge.type] ?? 'normal'}`;
    const label = quoted(labelled(edgeLabel(edge), edge));
    return `${key(edge.from)} -> ${key(edge.to)} [label=${label}, ${look}];`;
  });
  const lines = ['rankdir=BT;', 'node [shape=box];', ...nodes, ...edges];
  return `digraph roles {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
