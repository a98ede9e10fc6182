import type { ReactNode } from 'react';
import type { RoleGraph } from '@/lib/core/review/graph/build-graph';
import { drawMap } from '@/lib/drawing/draw-map';
import { ownElk } from '@/lib/drawing/layout/own-elk';
import { Picture } from '@/lib/drawing/svg/picture';

interface StillGraphProps {
  graph: RoleGraph;
  /** The id of the node that stands out. */
  marked: string;
  links: ReadonlyMap<string, string>;
}

/** Below this its names cannot be read, so it scrolls instead. */
const SMALLEST_SCALE = 0.85;

/** A graph that is laid out on the server, and needs no script in the browser. */
export async function StillGraph({ graph, marked, links }: StillGraphProps): Promise<ReactNode> {
  const { scene } = await drawMap(ownElk, graph, { selected: marked, grouping: 'none' });
  return (
    <div
      role="group"
      aria-label="Picture of the graph"
      tabIndex={0}
      className="max-h-140 overflow-auto bg-canvas"
    >
      <div
        style={{ minWidth: scene.bounds.width * SMALLEST_SCALE }}
        className="*:mx-auto *:h-auto *:max-w-full [&_a:hover_[data-outline]]:stroke-accent"
      >
        <Picture scene={scene} links={links} />
      </div>
    </div>
  );
}
