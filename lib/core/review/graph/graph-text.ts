import { kindById } from '../../clients/formats';
import { listedKindOf } from '../../workspace/list-items';
import { edgeLabel, type EdgeType, type GraphEdge, type RoleGraph } from './build-graph';

/** The shape of `rolesmith graph --format json`. Programs rely on it. */
export interface GraphData {
  nodes: {
    id: string;
    name: string;
    kind: string;
    item?: string;
    file?: string;
    client?: string;
  }[];
  edges: {
    from: string;
    to: string;
    type: EdgeType;
    override?: true;
    label?: string;
    file?: string;
    line?: number;
  }[];
}

export function graphData({ nodes, edges }: RoleGraph): GraphData {
  return {
    nodes: nodes.map(({ id, name, kind, role }) => ({
      id,
      name,
      kind: role?.isRole === false ? role.item : (kindById(kind)?.model ?? kind),
      ...(role && { item: listedKindOf(kindById(kind), role.use), file: role.file }),
      ...(role?.client && { client: role.client }),
    })),
    edges: edges.map(({ from, to, type, override, label, place }) => ({
      from,
      to,
      type,
      ...(override && { override }),
      ...(label !== undefined && { label }),
      ...place,
    })),
  };
}

/** Names are users' text, so both languages get numbered ids and see a name only as a label. */
function numbering({ nodes }: RoleGraph): (id: string) => string {
  const numbers = new Map(nodes.map(({ id }, index) => [id, index + 1]));
  return (id) => `n${numbers.get(id) ?? 0}`;
}

/** Graphviz cannot read a text of 16 KiB, and Mermaid draws no diagram of 50,000 characters. */
const LONGEST_LABEL = 200;

/** Besides line breaks, what an SVG file cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]+/gu;

function labelled(text: string, { difference }: Pick<GraphEdge, 'difference'>): string {
  const signs = Array.from(text.replace(UNPRINTABLE, ' '));
  const shown = signs.slice(0, LONGEST_LABEL).join('') + (signs.length > LONGEST_LABEL ? '…' : '');
  return difference ? `${shown} (${difference})` : shown;
}

/** Mermaid 11 reads a label as Markdown, so punctuation stays only where it can mean nothing. */
const MERMAID_SIGNS = new RegExp(
  [
    /[^\p{L}\d ()_-]/u,
    // Emphasis, a rule or a list, unless it is inside a word.
    /(?<![\p{L}\d])[_-]|[_-](?![\p{L}\d])/u,
    // A numbered list, and indented code.
    /(?<=\d)\)|^ /u,
    // Even in quotes, `direction TB` makes a statement of the whole line.
    /(?<=direction) /u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const LOOSE_TYPES: readonly EdgeType[] = ['collaborates', 'handoff', 'mentions'];

/** Nodes that are drawn in one frame. */
export interface TextFrame {
  title: string;
  ids: string[];
}

export function toMermaid(graph: RoleGraph, frames: readonly TextFrame[] = []): string {
  const key = numbering(graph);
  const quoted = (text: string): string =>
    `"${text.replace(MERMAID_SIGNS, (sign) => `#${sign.codePointAt(0) ?? 0};`) || ' '}"`;
  const nodes = graph.nodes.map((node) => {
    const label = quoted(labelled(node.name, node));
    const shape = kindById(node.kind)?.isRounded ? `([${label}])` : `[${label}]`;
    return `${key(node.id)}${shape}${node.kind === 'missing' ? ':::missing' : ''}`;
  });
  const edges = graph.edges.map((edge) => {
    const plainArrow = edge.type === 'requires' ? '==>' : '-->';
    const arrow = LOOSE_TYPES.includes(edge.type) ? '-.->' : plainArrow;
    return `${key(edge.from)} ${arrow}|${quoted(labelled(edgeLabel(edge), edge))}| ${key(edge.to)}`;
  });
  const subgraphs = frames.flatMap(({ title, ids }, index) => [
    `subgraph g${index + 1}[${quoted(labelled(title, {}))}]`,
    '  direction LR',
    ...ids.map((id) => `  ${key(id)}`),
    'end',
  ]);
  const lines = [...nodes, ...subgraphs, ...edges, 'classDef missing stroke-dasharray: 4 3'];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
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

export function toDot(graph: RoleGraph, frames: readonly TextFrame[] = []): string {
  const key = numbering(graph);
  const quoted = (text: string): string =>
    `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`;
  const nodes = graph.nodes.map((node) => {
    const plainStyle = kindById(node.kind)?.isRounded ? 'rounded' : 'solid';
    const style = node.kind === 'missing' ? 'dashed' : plainStyle;
    return `${key(node.id)} [label=${quoted(labelled(node.name, node))}, style=${style}];`;
  });
  const edges = graph.edges.map((edge) => {
    const style = edge.override || LOOSE_TYPES.includes(edge.type) ? 'dashed' : 'solid';
    const look = `style=${style}, arrowhead=${DOT_HEADS[edge.type] ?? 'normal'}`;
    const label = quoted(labelled(edgeLabel(edge), edge));
    return `${key(edge.from)} -> ${key(edge.to)} [label=${label}, ${look}];`;
  });
  const clusters = frames.map(({ title, ids }, index) => {
    const members = ids.map((id) => `${key(id)};`).join(' ');
    return `subgraph cluster${index + 1} { label=${quoted(labelled(title, {}))}; ${members} }`;
  });
  const lines = ['rankdir=LR;', 'node [shape=box];', ...nodes, ...clusters, ...edges];
  return `digraph roles {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
