import { useReactFlow, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useWorkspace } from '@/lib/store/context';
import type { Size } from '../ui/use-size';
import { NODE_SIZE, type Box, type Layout, type Point } from './layout/geometry';
import type { Scene } from './scene';

const MARGIN = 20;
/** Below this, names cannot be read, so the view starts on the open role instead of on all. */
const SMALLEST_READABLE_ZOOM = 0.5;
const COMFORTABLE_ZOOM = 0.8;
export const SMALLEST_ZOOM = 0.03;

export function centredOn({ x, y }: Point, zoom: number, pane: Size): Viewport {
  return { x: pane.width / 2 - x * zoom, y: pane.height / 2 - y * zoom, zoom };
}

function wholeOf({ x, y, width, height }: Box, pane: Size): Viewport {
  const fit = Math.min((pane.width - 2 * MARGIN) / width, (pane.height - 2 * MARGIN) / height, 1.1);
  return centredOn({ x: x + width / 2, y: y + height / 2 }, Math.max(fit, SMALLEST_ZOOM), pane);
}

/** Shifts the view so that it wastes no room beyond the graph's edges. */
function filled({ x, y, zoom }: Viewport, bounds: Box, pane: Size): Viewport {
  const shift = (offset: number, start: number, length: number, room: number): number => {
    const [atStart, atEnd] = [MARGIN - start * zoom, room - MARGIN - (start + length) * zoom];
    return atEnd > atStart ? (atStart + atEnd) / 2 : Math.min(Math.max(offset, atEnd), atStart);
  };
  return {
    x: shift(x, bounds.x, bounds.width, pane.width),
    y: shift(y, bounds.y, bounds.height, pane.height),
    zoom,
  };
}

function shows({ x, y, zoom }: Viewport, centre: Point, pane: Size): boolean {
  const within = (middle: number, half: number, room: number): boolean =>
    middle >= half && middle <= room - half;
  return (
    within(centre.x * zoom + x, (NODE_SIZE.width / 2) * zoom, pane.width) &&
    within(centre.y * zoom + y, (NODE_SIZE.height / 2) * zoom, pane.height)
  );
}

export interface Framing {
  showAll: () => void;
  /** From then on, the view stays where the user put it. */
  takeOver: () => void;
}

export interface Subject {
  /** Changes when other roles or another arrangement are shown, which starts the framing afresh. */
  view: string;
  /** A role that the user searched for. */
  sought?: { id: string };
}

/** Keeps the graph framed as it and its pane change, and the open role in view. */
export function useFraming(
  pane: Size,
  layout: Layout,
  scene: Scene,
  { view, sought }: Subject,
): Framing {
  const { setViewport, getViewport } = useReactFlow();
  const openId = useWorkspace((state) => state.openId);
  const manual = useRef(false);
  const showsAll = useRef(false);
  const anchor = useRef<{ id: string; centre: Point }>(undefined);

  const frame = useEffectEvent((): void => {
    if (pane.width === 0 || scene.nodes.length === 0) return;
    const whole = wholeOf(scene.bounds, pane);
    const centre = scene.centres.get(openId ?? '');
    const { x, y, zoom } = getViewport();
    // When a new layout moves the open role, the view moves with it, so that it seems to stay.
    const earlier = anchor.current?.id === openId ? anchor.current?.centre : centre;
    const [dx, dy] = centre && earlier ? [earlier.x - centre.x, earlier.y - centre.y] : [0, 0];
    const steady = { x: x + dx * zoom, y: y + dy * zoom, zoom };
    const isFirst = anchor.current === undefined && !manual.current;
    anchor.current = centre && { id: openId ?? '', centre };

    if (!manual.current && (whole.zoom >= SMALLEST_READABLE_ZOOM || showsAll.current || !centre))
      void setViewport(whole);
    else if (centre && (isFirst || !shows(steady, centre, pane)))
      void setViewport(
        filled(centredOn(centre, isFirst ? COMFORTABLE_ZOOM : zoom, pane), scene.bounds, pane),
      );
    else void setViewport(steady);
  });
  const seek = useEffectEvent((id: string): void => {
    const centre = scene.centres.get(id);
    const zoom = Math.max(getViewport().zoom, COMFORTABLE_ZOOM);
    if (!centre) return;
    manual.current = true;
    void setViewport(centredOn(centre, zoom, pane));
  });

  useEffect(() => {
    manual.current = false;
    showsAll.current = false;
    anchor.current = undefined;
  }, [view]);
  useEffect(() => frame(), [pane, layout, openId, view]);
  useEffect(() => sought && seek(sought.id), [sought]);

  return {
    showAll() {
      manual.current = false;
      showsAll.current = true;
      void setViewport(wholeOf(scene.bounds, pane));
    },
    takeOver() {
      manual.current = true;
      const centre = scene.centres.get(openId ?? '');
      anchor.current = centre && { id: openId ?? '', centre };
    },
  };
}
