import type { ReactNode } from 'react';
import type { Difference, EdgeType, GraphEdge } from '@/lib/core/review/graph/build-graph';

const HEADS = {
  hollow: { d: 'M1 1 9 5 1 9Z', filled: false },
  solid: { d: 'M1 1 9 5 1 9Z', filled: true },
  diamond: { d: 'M0.5 5 5 1.5 9.5 5 5 8.5Z', filled: true },
  dot: { d: 'M3 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0', filled: true },
  square: { d: 'M3 2H9V8H3Z', filled: true },
  ring: { d: 'M3 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0', filled: false },
  bar: { d: 'M7 0.5H9V9.5H7Z', filled: true },
  chevron: { d: 'M3 1 9 5 3 9 9 5Z', filled: false },
};

interface EdgeStyle {
  colour: string;
  dash?: string;
  head: keyof typeof HEADS;
}

export type EdgeStyleId = Exclude<EdgeType, 'extends'> | 'merge' | 'override';

/** Each differs from the others in line or head, not in colour alone. */
export const EDGE_STYLES: Record<EdgeStyleId, EdgeStyle> = {
  merge: { colour: 'var(--color-muted)', head: 'hollow' },
  override: { colour: 'var(--color-accent)', dash: '6 3', head: 'hollow' },
  requires: { colour: 'var(--color-requires)', head: 'solid' },
  collaborates: { colour: 'var(--color-collaborates)', dash: '2 3', head: 'dot' },
  supervises: { colour: 'var(--color-command)', head: 'diamond' },
  reports_to: { colour: 'var(--color-command)', dash: '6 3', head: 'solid' },
  handoff: { colour: 'var(--color-call)', dash: '7 3 1.5 3', head: 'chevron' },
  delegates: { colour: 'var(--color-call)', head: 'square' },
  uses: { colour: 'var(--color-command)', head: 'ring' },
  imports: { colour: 'var(--color-muted)', head: 'solid' },
  member: { colour: 'var(--color-collaborates)', head: 'ring' },
  runs: { colour: 'var(--color-collaborates)', dash: '6 3', head: 'square' },
  step: { colour: 'var(--color-accent)', head: 'chevron' },
  gate: { colour: 'var(--color-requires)', dash: '4 2', head: 'bar' },
  mentions: { colour: 'var(--color-muted)', dash: '1 3', head: 'chevron' },
};

export const EDGE_STYLE_IDS = Object.keys(EDGE_STYLES) as EdgeStyleId[];

export const DIFFERENCE_COLOURS: Record<Difference, string> = {
  added: 'var(--color-good)',
  removed: 'var(--color-error)',
  changed: 'var(--color-accent)',
  widened: 'var(--color-warning)',
};

type Typed = Pick<GraphEdge, 'type' | 'override'>;

export function styleIdOf({ type, override }: Typed): EdgeStyleId {
  if (type !== 'extends') return type;
  return override ? 'override' : 'merge';
}

export function typeOfStyle(id: EdgeStyleId): Typed {
  const isParent = id === 'merge' || id === 'override';
  return { type: isParent ? 'extends' : id, override: id === 'override' };
}

interface EdgeLineProps {
  path: string;
  styleId: EdgeStyleId;
  bold?: boolean;
  /** The path starts at the arrowhead. */
  backwards?: boolean;
}

export function EdgeLine({ path, styleId, bold, backwards }: EdgeLineProps): ReactNode {
  const { colour, dash } = EDGE_STYLES[styleId];
  return (
    <path
      d={path}
      fill="none"
      stroke={colour}
      strokeWidth={bold ? 2 : 1.3}
      strokeDasharray={bold && styleId === 'mentions' ? '1 4' : dash}
      strokeLinecap={styleId === 'mentions' ? 'round' : undefined}
      {...{ [backwards ? 'markerStart' : 'markerEnd']: `url(#head-${styleId})` }}
    />
  );
}

export function EdgeGlow({ path, colour }: { path: string; colour: string }): ReactNode {
  return (
    <path
      d={path}
      fill="none"
      stroke={colour}
      strokeWidth={6}
      strokeLinecap="round"
      opacity={0.3}
    />
  );
}

/** The arrowheads that edges refer to. They belong inside an `svg`. */
export function EdgeHeads(): ReactNode {
  return EDGE_STYLE_IDS.map((id) => {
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
        orient="auto-start-reverse"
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
  });
}

export const DIFFERENCE_WORDS: Record<Difference, string> = {
  added: 'added',
  removed: 'removed',
  changed: 'changed',
  widened: 'gains access',
};
