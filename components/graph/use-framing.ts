import { useReactFlow, type Viewport } from '@xyflow/react';
import { useEffect, useRef, type RefObject } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { NODE_SIZE, type Layout, type Point } from './layout';

const MARGIN = 20;
/** Below this, names cannot be read, so the view starts on the open role instead of on all. */
const SMALLEST_READABLE_ZOOM = 0.45;
export const SMALLEST_ZOOM = 0.05;

function centredOn({ x, y }: Point, zoom: number, box: HTMLElement): Viewport {
  return { x: box.clientWidth / 2 - x * zoom, y: box.clientHeight / 2 - y * zoom, zoom };
}

function wholeOf({ width, height }: Layout, box: HTMLElement): Viewport {
  const fit = Math.min(
    (box.clientWidth - 2 * MARGIN) / width,
    (box.clientHeight - 2 * MARGIN) / height,
    1,
  );
  return centredOn({ x: width / 2, y: height / 2 }, Math.max(fit, SMALLEST_ZOOM), box);
}

function shows({ x, y, zoom }: Viewport, centre: Point, box: HTMLElement): boolean {
  const within = (middle: number, half: number, room: number): boolean =>
    middle >= half && middle <= room - half;
  return (
    within(centre.x * zoom + x, (NODE_SIZE.width / 2) * zoom, box.clientWidth) &&
    within(centre.y * zoom + y, (NODE_SIZE.height / 2) * zoom, box.clientHeight)
  );
}

export interface Framing {
  showAll: () => void;
  /** From then on, the view stays where the user put it. */
  takeOver: () => void;
}

/** Keeps the graph framed as it and its pane change, and the open role in view. */
export function useFraming(pane: RefObject<HTMLElement | null>, layout: Layout): Framing {
  const { setViewport, getViewport } = useReactFlow();
  const openId = useWorkspace((state) => state.openId);
  const manual = useRef(false);

  useEffect(() => {
    const box = pane.current;
    if (!box) return;
    const frame = (): void => {
      if (box.clientWidth === 0 || layout.width === 0) return;
      const whole = wholeOf(layout, box);
      const readable = whole.zoom >= SMALLEST_READABLE_ZOOM;
      const centre = layout.centres.get(openId ?? '');
      const current = getViewport();
      if (!manual.current && readable) void setViewport(whole);
      else if (centre && !shows(current, centre, box))
        void setViewport(centredOn(centre, Math.min(current.zoom, 0.8), box));
    };
    const observer = new ResizeObserver(frame);
    observer.observe(box);
    return () => observer.disconnect();
  }, [pane, layout, openId, setViewport, getViewport]);

  return {
    showAll() {
      manual.current = false;
      if (pane.current) void setViewport(wholeOf(layout, pane.current));
    },
    takeOver() {
      manual.current = true;
    },
  };
}
