import { useReactFlow, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { centreOf, type Box, type Point, type Size } from '@/lib/drawing/geometry';
import type { Scene } from '@/lib/drawing/scene';

const MARGIN = 16;
/** At this zoom a name is 11 pixels high. No view opens smaller. */
export const READABLE_ZOOM = 0.85;
export const SMALLEST_ZOOM = 0.03;

export function centredOn({ x, y }: Point, zoom: number, pane: Size): Viewport {
  return { x: pane.width / 2 - x * zoom, y: pane.height / 2 - y * zoom, zoom };
}

export function zoomToFit({ width, height }: Size, pane: Size): number {
  const fit = Math.min((pane.width - 2 * MARGIN) / width, (pane.height - 2 * MARGIN) / height, 1);
  return Math.max(fit, SMALLEST_ZOOM);
}

function wholeOf(bounds: Box, pane: Size): Viewport {
  return centredOn(centreOf(bounds), zoomToFit(bounds, pane), pane);
}

type Shift = (offset: number, atStart: number, atEnd: number) => number;

/** Shifts a view along each axis, given the offsets that put a box at the pane's start and at its end. */
function shifted({ x, y, zoom }: Viewport, box: Box, pane: Size, shift: Shift): Viewport {
  const along = (offset: number, start: number, length: number, room: number): number =>
    shift(offset, MARGIN - start * zoom, room - MARGIN - (start + length) * zoom);
  return {
    x: along(x, box.x, box.width, pane.width),
    y: along(y, box.y, box.height, pane.height),
    zoom,
  };
}

/** The least shift that shows a box, or the start of one that is too large. */
const toShow: Shift = (offset, atStart, atEnd) => Math.max(Math.min(offset, atEnd), atStart);

/** The least shift that wastes no room beyond a box's edges. */
const toFill: Shift = (offset, atStart, atEnd) =>
  atEnd > atStart ? (atStart + atEnd) / 2 : Math.min(Math.max(offset, atEnd), atStart);

export interface Subject {
  /** Changes when other items are shown, which starts the framing afresh. */
  view: string;
  /** Changes when cards are given new places, and not when the user drags one. */
  layout: unknown;
  /** The card or frame to keep in view. */
  target?: string;
}

export interface Framing {
  showAll: () => void;
  /** From then on, the view stays where the user put it. */
  takeOver: (viewport?: Viewport) => void;
}

interface Memory {
  view: string;
  viewport: Viewport;
  boxes: Scene['boxes'];
  target?: string;
  mode: 'automatic' | 'manual' | 'all';
}

/** Keeps a scene framed at a readable size as it and its pane change. */
export function useFraming(pane: Size, scene: Scene, { view, layout, target }: Subject): Framing {
  const { setViewport, viewportInitialized } = useReactFlow();
  // It outlasts the times when another view is shown, and React Flow forgets its viewport.
  const memory = useRef<Memory>(undefined);

  const nextViewport = (known: Memory | undefined): Viewport => {
    const { bounds, boxes } = scene;
    const whole = wholeOf(bounds, pane);
    const box = boxes.get(target ?? '');
    if (known?.mode === 'all' && known.boxes === boxes) return whole;
    if (known?.mode !== 'manual' && whole.zoom >= READABLE_ZOOM) return whole;
    const around = (centre: Box, zoom: number): Viewport => {
      const filled = shifted(centredOn(centreOf(centre), zoom, pane), bounds, pane, toFill);
      return shifted(filled, centre, pane, toShow);
    };
    if (!known) return around(box ?? { ...bounds, width: 0, height: 0 }, READABLE_ZOOM);
    if (known.boxes === boxes && known.target === target && known.mode === 'manual')
      return known.viewport;

    // When a new layout moves the target, the view moves with it, so that it seems to stay.
    const earlier = known.boxes.get(target ?? '') ?? box;
    const zoom = known.mode === 'manual' ? known.viewport.zoom : READABLE_ZOOM;
    const steady = (offset: number, before: number = 0, after: number = 0): number =>
      offset + before * known.viewport.zoom - after * zoom;
    const kept = {
      x: steady(known.viewport.x, earlier?.x, box?.x),
      y: steady(known.viewport.y, earlier?.y, box?.y),
      zoom,
    };
    const isSteady = known.boxes === boxes || (known.mode === 'manual' && box);
    const filled = isSteady ? kept : shifted(kept, bounds, pane, toFill);
    if (!box) return filled;
    // A target that was out of view comes to the middle, where its neighbours can be seen too.
    const shown = shifted(filled, box, pane, toShow);
    const isFar = Math.hypot(shown.x - filled.x, shown.y - filled.y) > MARGIN + box.height * zoom;
    return isFar || !known.boxes.has(target ?? '') ? around(box, zoom) : shown;
  };

  const show = (viewport: Viewport, mode: Memory['mode']): void => {
    memory.current = { view, viewport, boxes: scene.boxes, target, mode };
    void setViewport(viewport);
  };
  const frame = useEffectEvent((): void => {
    if (pane.width === 0 || scene.cards.length === 0) return;
    const known = memory.current?.view === view ? memory.current : undefined;
    const isNew = known?.boxes !== scene.boxes;
    show(nextViewport(known), !known || (known.mode === 'all' && isNew) ? 'automatic' : known.mode);
  });
  useEffect(() => frame(), [pane, layout, target, view, viewportInitialized]);

  return {
    showAll: () => show(wholeOf(scene.bounds, pane), 'all'),
    takeOver(viewport = memory.current?.viewport) {
      if (viewport) memory.current = { view, viewport, boxes: scene.boxes, target, mode: 'manual' };
    },
  };
}
