import { useReactFlow, useViewport, type Viewport } from '@xyflow/react';
import { useMemo, type PointerEvent, type ReactNode } from 'react';
import type { Size } from '@/lib/drawing/geometry';
import type { Scene } from '@/lib/drawing/scene';
import { centredOn } from './use-framing';

const LONGEST_SIDE = 112;
const FILLS = { plain: 'fill-line-strong', near: 'fill-muted', selected: 'fill-accent' };

/** One path a colour. React Flow's own minimap has an element a node, and revisits each on every pan. */
function shapesOf({ cards }: Scene): ReactNode {
  const paths = new Map(Object.keys(FILLS).map((fill) => [fill, '']));
  for (const { box, standing } of cards) {
    const other = standing ? 'near' : 'plain';
    const fill = standing === 'selected' ? standing : other;
    const outline = `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z`;
    paths.set(fill, (paths.get(fill) ?? '') + outline);
  }
  return Object.entries(FILLS).map(([fill, className]) => (
    <path key={fill} d={paths.get(fill)} className={className} />
  ));
}

interface MinimapProps {
  scene: Scene;
  pane: Size;
  onPan: (viewport: Viewport) => void;
}

/** Shown only while some of the graph is out of view. */
export function Minimap({ scene, pane, onPan }: MinimapProps): ReactNode {
  const { setViewport } = useReactFlow();
  const { x, y, zoom } = useViewport();
  const shapes = useMemo(() => shapesOf(scene), [scene]);
  const { bounds } = scene;
  if (bounds.width * zoom <= pane.width && bounds.height * zoom <= pane.height) return null;

  const scale = LONGEST_SIDE / Math.max(bounds.width, bounds.height);
  const pan = ({ buttons, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const point = { x: bounds.x + (clientX - left) / scale, y: bounds.y + (clientY - top) / scale };
    const viewport = centredOn(point, zoom, pane);
    onPan(viewport);
    void setViewport(viewport);
  };
  const grab = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    pan(event);
  };
  const view = {
    left: (-x / zoom - bounds.x) * scale,
    top: (-y / zoom - bounds.y) * scale,
    width: (pane.width / zoom) * scale,
    height: (pane.height / zoom) * scale,
  };
  return (
    <div className="absolute right-2 bottom-5 overflow-hidden rounded-lg border bg-raised p-1.5 shadow-xs">
      <div
        role="img"
        aria-label="Minimap"
        onPointerDown={grab}
        onPointerMove={pan}
        className="relative cursor-pointer touch-none"
      >
        <svg
          width={bounds.width * scale}
          height={bounds.height * scale}
          viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
          className="will-change-transform"
        >
          {shapes}
        </svg>
        <div style={view} className="absolute rounded-xs border border-accent bg-accent/10" />
      </div>
    </div>
  );
}
