import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { joinWords } from '@/lib/core/document/wording';
import { ABILITIES } from '@/lib/core/permissions/access';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { CARD, talliesOf } from '../cards';
import type { Group } from '../group-tree';
import { lookOfKind } from '../item-kinds';
import { glanceAt, kindText } from '../node-text';
import { paint } from '../palette';
import type { PlacedCard, PlacedFrame } from '../scene';
import {
  LINE_HEIGHT,
  MONO_FONT,
  monoWidth,
  NAME_SIZE,
  printable,
  SMALL_SIZE,
  xmlText,
} from '../text';
import { ABILITY_ICONS, Icon, TagDrawing, tagsOf, tagWidth } from './marks';

const ABILITY_STEP = 13;

function Small({ children, ...place }: ComponentProps<'text'>): ReactNode {
  return (
    <text fontSize={SMALL_SIZE} fill={paint('muted')} {...place}>
      {children}
    </text>
  );
}

function ItemCaption({ node, width, y }: { node: GraphNode; width: number; y: number }): ReactNode {
  const glance = glanceAt(node);
  const right = width - CARD.padding;
  return (
    <>
      <Small x={CARD.padding} y={y}>
        {kindText(node)}
      </Small>
      {typeof glance === 'string'
        ? glance && (
            <Small x={right} y={y} textAnchor="end" fill={paint('ink')}>
              {glance}
            </Small>
          )
        : glance.map(([id, { limited, through }], index) => (
            <Icon
              key={id}
              icon={ABILITY_ICONS[id]}
              x={right + 2 - (glance.length - index) * ABILITY_STEP}
              y={y - 9.5}
              size={11}
              colour="ink"
              opacity={limited ? 0.4 : undefined}
              label={`Can ${ABILITIES[id].label}${limited ? ', within limits' : ''}: ${joinWords(through.slice(0, 5))}`}
            />
          ))}
    </>
  );
}

function GroupCaption({ group, y }: { group: Group; y: number }): ReactNode {
  const tallies = talliesOf(group);
  return tallies.map(({ kind, amount }, index) => {
    const { icon, colour, one, many } = lookOfKind(kind);
    const x = tallies.slice(0, index).reduce((sum, { width }) => sum + width, CARD.padding);
    return (
      <g key={one}>
        <Icon icon={icon} colour={colour} x={x} y={y - 10} size={12} label={many} />
        <Small x={x + 15} y={y}>
          {amount}
        </Small>
      </g>
    );
  });
}

function Tags({ placed }: { placed: PlacedCard }): ReactNode {
  const tags = tagsOf(placed);
  return tags.map((tag, index) => {
    const taken = tags.slice(0, index + 1).reduce((sum, one) => sum + tagWidth(one) + 2, 4);
    return <TagDrawing key={tag.meaning} tag={tag} x={placed.card.width - taken} y={-8} />;
  });
}

/** A card, with its corner at the origin. */
export function CardDrawing({ placed }: { placed: PlacedCard }): ReactNode {
  const { card, standing, isDim } = placed;
  const { id, width, height, lines, node, group } = card;
  const { icon, colour } = node
    ? lookOfKind(node.kind)
    : { icon: ChevronRight, colour: 'ink' as const };
  const isAbsent = node?.kind === 'missing' || node?.difference === 'removed';
  const isSelected = standing === 'selected';
  const shape = { width, height, rx: 7 };
  const stroke = paint(isSelected ? 'accent' : group ? 'muted' : colour);
  return (
    <g data-node={xmlText(id)} data-collapsed={group && true}>
      {group && (
        <rect {...shape} x={3} y={3} fill={paint('raised')} stroke={paint('line-strong')} />
      )}
      <rect
        {...shape}
        fill={paint(isSelected ? 'accent-soft' : isDim || isAbsent ? 'canvas' : 'raised')}
      />
      <rect
        {...shape}
        data-outline
        fill={paint(colour)}
        fillOpacity={group || isDim || isAbsent ? 0 : 0.06}
        stroke={isDim ? paint('line-strong') : stroke}
        strokeOpacity={standing || isDim ? 1 : 0.55}
        strokeWidth={isSelected ? 2 : 1}
        strokeDasharray={isAbsent ? '4 3' : undefined}
      />
      <Icon
        icon={icon}
        colour={colour}
        x={CARD.padding}
        y={9.5}
        size={14}
        opacity={isDim ? 0.5 : undefined}
      />
      <text
        data-name
        fontFamily={MONO_FONT}
        fontSize={NAME_SIZE}
        fontWeight={group ? 600 : 500}
        fill={paint(isDim ? 'muted' : 'ink')}
        textDecoration={node?.difference === 'removed' ? 'line-through' : undefined}
      >
        {lines.map((line, index) => (
          <tspan key={index} x={CARD.textLeft} y={21 + index * LINE_HEIGHT}>
            {line}
          </tspan>
        ))}
      </text>
      {card.group && (
        <text fontFamily={MONO_FONT} fontSize={NAME_SIZE} fill={paint('muted')}>
          {card.preview.map((line, index) => (
            <tspan key={index} x={CARD.textLeft} y={21 + (lines.length + index) * LINE_HEIGHT}>
              {line}
            </tspan>
          ))}
        </text>
      )}
      {node ? (
        <ItemCaption node={node} width={width} y={height - 8} />
      ) : (
        <GroupCaption group={group} y={height - 8} />
      )}
      <Tags placed={placed} />
    </g>
  );
}

/** An expanded group's frame, with its corner at the origin. */
export function FrameDrawing({ group, box: { width, height } }: PlacedFrame): ReactNode {
  const title = printable(group.title);
  return (
    <g data-group={title}>
      <rect
        width={width}
        height={height}
        rx={10}
        fill={paint('ink')}
        fillOpacity={0.03}
        stroke={paint('line-strong')}
      />
      <Icon icon={ChevronDown} colour="ink" x={CARD.padding} y={9.5} size={14} />
      <text
        x={CARD.textLeft}
        y={21}
        fontFamily={MONO_FONT}
        fontSize={NAME_SIZE}
        fontWeight={600}
        fill={paint('ink')}
      >
        {title}
      </text>
      <Small x={CARD.textLeft + monoWidth(title) + 8} y={21}>
        {group.members.length}
      </Small>
    </g>
  );
}
