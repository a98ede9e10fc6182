import type { ELK } from 'elkjs/lib/elk-api';
import { connectedParts } from '@/lib/core/review/graph/walks';
import { emptyLayout, place, type Block, type Container, type Layout } from './blocks';
import { inLayers } from './layers';
import { pack } from './pack';

export const FRAME = { side: 24, top: 48, titleHeight: 32 };

function framed(inner: Layout, id: string, titleWidth: number): Layout {
  const whole = emptyLayout();
  place(whole, inner, { x: FRAME.side, y: FRAME.top });
  whole.width = Math.max(whole.width + FRAME.side, titleWidth);
  whole.height += FRAME.side;
  whole.boxes.set(id, { x: 0, y: 0, width: whole.width, height: whole.height });
  return whole;
}

function alone({ id, width, height }: Block): Layout {
  return {
    boxes: new Map([[id, { x: 0, y: 0, width, height }]]),
    routes: new Map(),
    width,
    height,
  };
}

/** Each frame is laid out by itself, and then takes its place as one large block. */
export async function layOut(elk: ELK, container: Container): Promise<Layout> {
  const { id, titleWidth, blocks, edges } = container;
  const inner = new Map<string, Layout>();
  for (const block of blocks)
    inner.set(block.id, 'blocks' in block ? await layOut(elk, block) : alone(block));

  const parts: Layout[] = [];
  for (const ids of connectedParts([...inner.keys()], edges)) {
    const members = new Set(ids);
    const own = [...inner]
      .filter(([key]) => members.has(key))
      .map(([key, { width, height }]) => ({ id: key, width, height }));
    const [first] = own;
    const ownEdges = edges.filter(({ from }) => members.has(from));
    parts.push(
      first && own.length === 1
        ? alone(first)
        : await inLayers(elk, own, ownEdges, titleWidth === undefined && own.length === inner.size),
    );
  }

  const whole = pack(parts);
  for (const [key, layout] of inner) place(whole, layout, whole.boxes.get(key) ?? { x: 0, y: 0 });
  return titleWidth === undefined ? whole : framed(whole, id, titleWidth);
}
