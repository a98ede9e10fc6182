import type { ReactNode } from 'react';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { nameOfCard } from '../cards';
import type { Point, Size } from '../geometry';
import { lookOfKind } from '../item-kinds';
import { paint } from '../palette';
import type { Scene } from '../scene';
import {
  MONO_FONT,
  monoWidth,
  NAME_SIZE,
  printable,
  SANS_FONT,
  SMALL_SIZE,
  smallWidth,
  xmlText,
} from '../text';
import { CardDrawing, FrameDrawing } from './card-drawing';
import { EdgeDrawing, EdgeLabel, edgeSentence } from './edge-drawing';
import { EDGE_STYLE_IDS, EdgeHeads, styleIdOf } from './edge-styles';
import { cardEntries, edgeEntry, type LegendEntry } from './legend-entries';
import { Icon } from './marks';

const MARGIN = 28;
const ROW = 22;
/** A longer picture is given a margin, so that a page that fits it to its width shows it whole. */
const LONGEST_SHAPE = 2.9;

interface Part extends Size {
  drawing: ReactNode;
}

function Moved({ x, y, children }: Point & { children: ReactNode }): ReactNode {
  return <g transform={`translate(${Number(x.toFixed(1))} ${Number(y.toFixed(1))})`}>{children}</g>;
}

/** The items with no dependency, in columns that are at least as tall as the map. */
function listOf(nodes: readonly GraphNode[], mapHeight: number): Part {
  if (nodes.length === 0) return { width: 0, height: 0, drawing: null };
  const perColumn = Math.max(
    Math.floor(mapHeight / ROW) - 1,
    Math.ceil(Math.sqrt(nodes.length * 14)),
  );
  const rows: ReactNode[] = [];
  let width = 0;
  for (let start = 0; start < nodes.length; start += perColumn) {
    const column = nodes.slice(start, start + perColumn);
    for (const [index, { id, name, kind }] of column.entries()) {
      const { icon, colour } = lookOfKind(kind);
      rows.push(
        <g key={id} data-node={xmlText(id)} transform={`translate(${width} ${(index + 1) * ROW})`}>
          <Icon {...{ icon, colour }} x={0} y={3} size={14} />
          <text
            data-name
            x={20}
            y={15}
            fontFamily={MONO_FONT}
            fontSize={NAME_SIZE}
            fill={paint('ink')}
          >
            {printable(name)}
          </text>
        </g>,
      );
    }
    width += Math.max(120, ...column.map(({ name }) => monoWidth(printable(name)))) + 20 + MARGIN;
  }
  const heading = (
    <text y={12} fontSize={NAME_SIZE} fontWeight={600} fill={paint('muted')}>
      No dependencies
    </text>
  );
  const height = (Math.min(perColumn, nodes.length) + 1) * ROW;
  return {
    width,
    height,
    drawing: (
      <>
        {heading}
        {rows}
      </>
    ),
  };
}

function legendOf(entries: readonly LegendEntry[], room: number): Part {
  let [x, y] = [0, 0];
  const drawing: ReactNode[] = [];
  for (const { label, mark, markWidth } of entries) {
    const width = markWidth + 5 + smallWidth(label);
    if (x > 0 && x + width > room) [x, y] = [0, y + ROW];
    drawing.push(
      <Moved key={label} x={x} y={y}>
        {mark}
        <text x={markWidth + 5} y={11} fontSize={SMALL_SIZE} fill={paint('muted')}>
          {label}
        </text>
      </Moved>,
    );
    x += width + 10;
  }
  return { width: room, height: y + ROW, drawing };
}

export interface PictureProps {
  scene: Scene;
  unconnected?: readonly GraphNode[];
  /** Where cards lead, by their ids. */
  links?: ReadonlyMap<string, string>;
}

/** A whole scene with its legend, as plain SVG. */
export function Picture({ scene, unconnected = [], links }: PictureProps): ReactNode {
  const { cards, edges, frames, bounds } = scene;
  const list = listOf(unconnected, bounds.height);
  const listLeft = cards.length > 0 && list.width > 0 ? bounds.width + 2 * MARGIN : bounds.width;
  const styles = new Set(edges.map(({ edge }) => styleIdOf(edge)));
  const entries = [
    ...EDGE_STYLE_IDS.filter((id) => styles.has(id)).map(edgeEntry),
    ...cardEntries(scene, unconnected),
  ];
  const legend = legendOf(entries, Math.max(listLeft + list.width, 320));
  const legendTop = Math.max(bounds.height, list.height) + MARGIN;
  const needed = {
    width: legend.width + 2 * MARGIN,
    height: legendTop + legend.height + 2 * MARGIN,
  };
  const width = Math.ceil(Math.max(needed.width, needed.height / LONGEST_SHAPE));
  const height = Math.ceil(Math.max(needed.height, needed.width / LONGEST_SHAPE));
  const names = new Map(cards.map(({ card }) => [card.id, printable(nameOfCard(card))]));

  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      fontFamily={SANS_FONT}
    >
      <defs>
        <EdgeHeads />
      </defs>
      <rect width={width} height={height} fill={paint('canvas')} />
      <Moved x={(width - needed.width) / 2 + MARGIN} y={(height - needed.height) / 2 + MARGIN}>
        <Moved x={-bounds.x} y={-bounds.y}>
          {frames.map((frame) => (
            <Moved key={frame.group.id} {...frame.box}>
              <FrameDrawing {...frame} />
            </Moved>
          ))}
          {edges.map((placed) => (
            <g key={placed.edge.id}>
              <title>{edgeSentence(placed.edge, (id) => names.get(id) ?? '')}</title>
              <EdgeDrawing {...placed} />
            </g>
          ))}
          {edges.map((placed) => (
            <EdgeLabel key={placed.edge.id} {...placed} />
          ))}
          {cards.map((placed) => {
            const { id } = placed.card;
            const href = links?.get(id);
            const drawing = (
              <Moved key={id} {...placed.box}>
                <title>{names.get(id)}</title>
                <CardDrawing placed={placed} />
              </Moved>
            );
            return href === undefined ? (
              drawing
            ) : (
              <a key={id} href={href} aria-label={names.get(id)}>
                {drawing}
              </a>
            );
          })}
        </Moved>
        <Moved x={listLeft} y={0}>
          {list.drawing}
        </Moved>
        <Moved x={0} y={legendTop}>
          {legend.drawing}
        </Moved>
      </Moved>
    </svg>
  );
}
