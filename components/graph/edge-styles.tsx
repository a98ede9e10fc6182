import type { ReactNode } from 'react';
import type { GraphEdge } from '@/lib/core/review/graph';

const HEADS = {
  hollow: { d: 'M1 1 9 5 1 9Z', filled: false },
  solid: { d: 'M1 1 9 5 1 9Z', filled: true },
  diamond: { d: 'M0.5 5 5 1.5 9.5 5 5 8.5Z', filled: true },
  dot: { d: 'M3 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0', filled: true },
};

interface EdgeStyle {
  label: string;
  colour: string;
  dash?: string;
  head: keyof typeof HEADS;
}

/** Each differs from the others in line or head, not in colour alone. */
export const EDGE_STYLES = {
  merge: { label: 'extends', colour: 'var(--color-muted)', head: 'hollow' },
  override: {
    label: 'extends, override',
    colour: 'var(--color-accent)',
    dash: '6 3',
    head: 'hollow',
  },
  requires: { label: 'requires', colour: 'var(--color-requires)', head: 'solid' },
  collaborates: {
    label: 'collaborates',
    colour: 'var(--color-collaborates)',
    dash: '2 3',
    head: 'dot',
  },
  supervises: { label: 'supervises', colour: 'var(--color-command)', head: 'diamond' },
  reports_to: { label: 'reports to', colour: 'var(--color-command)', dash: '6 3', head: 'solid' },
} satisfies Record<string, EdgeStyle>;

export type EdgeStyleId = keyof typeof EDGE_STYLES;

export const EDGE_STYLE_IDS = Object.keys(EDGE_STYLES) as EdgeStyleId[];

export function styleIdOf({ type, override }: GraphEdge): EdgeStyleId {
  if (type !== 'extends') return type;
  return override ? 'override' : 'merge';
}

export function EdgeLine({ path, styleId }: { path: string; styleId: EdgeStyleId }): ReactNode {
  const { colour, dash }: EdgeStyle = EDGE_STYLES[styleId];
  return (
    <path
      d={path}
      fill="none"
      stroke={colour}
      strokeWidth={1.4}
      strokeDasharray={dash}
      markerEnd={`url(#head-${styleId})`}
    />
  );
}

export function CycleGlow({ path }: { path: string }): ReactNode {
  return (
    <path
      d={path}
      fill="none"
      stroke="var(--color-error)"
      strokeWidth={7}
      strokeLinecap="round"
      opacity={0.3}
    />
  );
}

/** The arrowheads that edges and the legend refer to. */
export function EdgeHeads(): ReactNode {
  return (
    <svg aria-hidden className="absolute size-0">
      {EDGE_STYLE_IDS.map((id) => {
        const { colour, head } = EDGE_STYLES[id];
        const fill = HEADS[head].filled ? colour : 'var(--color-canvas)';
        return (
          <marker
            key={id}
            id={`head-${id}`}
            refX={9}
            refY={5}
            markerWidth={10}
            markerHeight={10}
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path
              d={HEADS[head].d}
              fill={fill}
              stroke={colour}
              strokeWidth={1.2}
              strokeLinejoin="round"
            />
          </marker>
        );
      })}
    </svg>
  );
}
