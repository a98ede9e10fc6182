'use client';

import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { someNames } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { refreshed } from '@/lib/core/review/graph/build-graph';
import { frameTitleWidth } from '@/lib/drawing/contents';
import { FRAME } from '@/lib/drawing/layout/layout';
import type { PlacedCard, PlacedFrame } from '@/lib/drawing/scene';
import { CardDrawing, FrameDrawing } from '@/lib/drawing/svg/card-drawing';
import { useWorkspace } from '@/lib/session/context';
import { roleById } from '@/lib/session/state';

export type CardNode = Node<{ placed: PlacedCard; editable: boolean }, 'card'>;
export type FrameNode = Node<{ placed: PlacedFrame }, 'frame'>;

const MOST_NAMES = 12;

/** A card follows its item's problems by itself, so that typing redraws no other. */
export function withPresentProblems(placed: PlacedCard, role: RoleSummary | undefined): PlacedCard {
  const { card } = placed;
  return card.node ? { ...placed, card: { ...card, node: refreshed(card.node, role) } } : placed;
}

function CardView({ data: { placed, editable } }: NodeProps<CardNode>): ReactNode {
  const role = useWorkspace((state) => roleById(state, placed.card.id));
  const { card, standing } = placed;
  const { node, group, width, height } = card;
  const members =
    group &&
    someNames(
      group.members.map(({ name }) => name),
      MOST_NAMES,
    );
  return (
    <div className="group size-full">
      <button
        type="button"
        title={members ?? node?.name}
        aria-current={standing === 'selected'}
        aria-expanded={group && false}
        data-kind={node?.kind ?? 'group'}
        data-standing={standing}
        className="block cursor-pointer rounded-lg outline-offset-2 hover:[&_[data-outline]]:stroke-accent"
      >
        <svg width={width} height={height} className="overflow-visible">
          <CardDrawing placed={withPresentProblems(placed, role)} />
        </svg>
      </button>
      <Handle
        type="source"
        position={Position.Right}
        isConnectable={editable}
        isConnectableEnd={false}
        title="Drag to another role"
        className={clsx(
          'invisible grid size-4.5 place-items-center rounded-full border border-accent bg-raised! text-accent',
          editable && 'group-hover:visible',
          editable && standing === 'selected' && 'pointer-coarse:visible',
        )}
      >
        <Plus className="pointer-events-none size-3!" />
      </Handle>
      <Handle type="target" position={Position.Left} isConnectable={false} className="invisible" />
    </div>
  );
}

/** Only its title takes the pointer, so that the map can be dragged from inside it. */
function FrameView({ data: { placed } }: NodeProps<FrameNode>): ReactNode {
  const { group, box } = placed;
  return (
    <>
      <svg aria-hidden width={box.width} height={box.height} className="overflow-visible">
        <FrameDrawing {...placed} />
      </svg>
      <button
        type="button"
        aria-expanded
        aria-label={group.title}
        title="Collapse"
        style={{ width: frameTitleWidth(group), height: FRAME.titleHeight }}
        className="pointer-events-auto absolute top-0 left-0 cursor-pointer rounded-lg hover:bg-ink/5"
      />
    </>
  );
}

export const NODE_TYPES = { card: memo(CardView), frame: memo(FrameView) };
