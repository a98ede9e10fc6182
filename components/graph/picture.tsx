import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { count } from '@/lib/core/document/wording';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { DIFFERENCE_COLOURS, EdgeHeads } from './edge-styles';
import { fitted, Frames } from './frames';
import { cornerOf, NODE_SIZE } from './layout/geometry';
import { glanceAt, kindText } from './node-text';
import { EdgeDrawing } from './flow-edge';
import type { Scene } from './scene';

const PICTURE_MARGIN = 32;

const SHORT_WORDS = {
  read: 'read',
  write: 'write',
  run: 'run',
  network: 'net',
  delegate: 'agents',
};

function captionOf(node: GraphNode): string {
  const glance = glanceAt(node);
  const tools =
    typeof glance === 'string'
      ? glance
      : glance
          .map(([id, { limited }]) => (limited ? `(${SHORT_WORDS[id]})` : SHORT_WORDS[id]))
          .join(' ');
  return [kindText(node), node.errors > 0 ? count(node.errors, 'error') : tools]
    .filter(Boolean)
    .join(' · ');
}

function PictureNode({
  node,
  centre,
  marked,
}: Scene['nodes'][number] & { marked: boolean }): ReactNode {
  const { x, y } = cornerOf(centre);
  const { difference, errors, kind, name } = node;
  const plainStroke = errors > 0 ? 'var(--color-error)' : 'var(--color-line-strong)';
  const stroke = difference ? DIFFERENCE_COLOURS[difference] : plainStroke;
  const caption = captionOf(node);
  return (
    <g transform={`translate(${x} ${y})`}>
      <title>{fitted(name, 2000)}</title>
      <rect
        {...NODE_SIZE}
        rx={kindById(kind)?.isRounded ? 16 : 6}
        fill={marked ? 'var(--color-accent-soft)' : 'var(--color-raised)'}
        stroke={marked ? 'var(--color-accent)' : stroke}
        strokeDasharray={kind === 'missing' ? '4 3' : undefined}
      />
      <text x={10} y={20} fontSize={13} fontWeight={500} fill="var(--color-ink)">
        {fitted(name, NODE_SIZE.width - 8)}
      </text>
      <text x={10} y={36} fontSize={caption.length > 26 ? 8.5 : 10} fill="var(--color-muted)">
        {caption}
      </text>
      {difference && (
        <text x={NODE_SIZE.width - 4} y={-4} textAnchor="end" fontSize={10} fill={stroke}>
          {difference}
        </text>
      )}
    </g>
  );
}

interface PictureProps {
  scene: Scene;
  /** The id of a node that stands out. */
  marked?: string;
  /** Where nodes lead, by their ids. */
  links?: ReadonlyMap<string, string>;
}

/** The whole scene as plain SVG, which needs no style sheet once its colours are filled in. */
export function Picture({ scene, marked, links }: PictureProps): ReactNode {
  const { nodes, edges, frames, bounds } = scene;
  const [x, y] = [bounds.x - PICTURE_MARGIN, bounds.y - PICTURE_MARGIN];
  const [width, height] = [bounds.width + 2 * PICTURE_MARGIN, bounds.height + 2 * PICTURE_MARGIN];
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      width={width}
      height={height}
      fontFamily="Inter, system-ui, sans-serif"
    >
      <defs>
        <EdgeHeads />
      </defs>
      <rect x={x} y={y} width={width} height={height} fill="var(--color-canvas)" />
      <Frames frames={frames} />
      {edges.map((look) => (
        <EdgeDrawing key={look.edge.id} {...look} labelled={look.edge.type !== 'mentions'} />
      ))}
      {nodes.map((placed) => {
        const { id, name } = placed.node;
        const href = links?.get(id);
        const drawing = <PictureNode key={id} {...placed} marked={id === marked} />;
        if (href === undefined) return drawing;
        return (
          <a key={id} href={href} aria-label={name}>
            {drawing}
          </a>
        );
      })}
    </svg>
  );
}
