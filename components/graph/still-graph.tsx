import type { ComponentProps, ReactNode } from 'react';
import type { RoleGraph } from '@/lib/core/review/graph/build-graph';
import { layOut } from './layout/layout';
import { layoutInput } from './layout/layout-input';
import { Picture } from './picture';
import { buildScene } from './scene';

/** Below this its text cannot be read, so it scrolls instead. */
const SMALLEST_SCALE = 0.8;

type StillGraphProps = { graph: RoleGraph } & Omit<ComponentProps<typeof Picture>, 'scene'>;

/** A graph that is laid out where it is rendered, and needs no script in the browser. */
export function StillGraph({ graph, ...rest }: StillGraphProps): ReactNode {
  const scene = buildScene(graph, layOut(layoutInput(graph, 'down', 'none')), new Map());
  return (
    <div
      role="group"
      aria-label="Picture of the graph"
      tabIndex={0}
      className="max-h-140 overflow-auto bg-canvas"
    >
      <div
        style={{ minWidth: scene.bounds.width * SMALLEST_SCALE }}
        className="*:mx-auto *:h-auto *:max-w-full *:font-sans [&_a:hover_rect]:stroke-accent"
      >
        <Picture scene={scene} {...rest} />
      </div>
    </div>
  );
}
