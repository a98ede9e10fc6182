import {
  ArrowLeftFromLine,
  ArrowLeftRight,
  ArrowRightFromLine,
  CircleX,
  Eye,
  Globe,
  Pencil,
  RefreshCcw,
  SquareTerminal,
  TriangleAlert,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { AbilityId } from '@/lib/core/permissions/access';
import type { Point } from '../geometry';
import { paint, type Colour } from '../palette';
import type { PlacedCard, Standing } from '../scene';
import { smallWidth, xmlText } from '../text';
import { DIFFERENCE_COLOURS, DIFFERENCE_WORDS } from './edge-styles';

export const ABILITY_ICONS: Record<AbilityId, LucideIcon> = {
  read: Eye,
  write: Pencil,
  run: SquareTerminal,
  network: Globe,
  delegate: UsersRound,
};

interface IconProps extends Point {
  icon: LucideIcon;
  size: number;
  colour: Colour;
  label?: string;
  opacity?: number;
}

const ICON_SIZE = 14;

export function Icon({ icon: Shape, x, y, size, colour, label, opacity }: IconProps): ReactNode {
  // Scaled from outside, since the designer's style sheet gives every icon one size.
  return (
    <g
      transform={`translate(${x} ${y}) scale(${(size / ICON_SIZE).toFixed(3)})`}
      opacity={opacity}
      {...(label !== undefined && { role: 'img', 'aria-label': xmlText(label) })}
    >
      {label !== undefined && (
        <rect width={ICON_SIZE} height={ICON_SIZE} fill="transparent">
          <title>{xmlText(label)}</title>
        </rect>
      )}
      <Shape size={ICON_SIZE} color={paint(colour)} />
    </g>
  );
}

/** A small sign on a card's top border. */
export interface Tag {
  /** What it says, for a screen reader. */
  label: string;
  /** What such signs mean, for the legend. */
  meaning: string;
  fill: string;
  icon?: LucideIcon;
  text?: string;
}

export const TAG_HEIGHT = 14;

export function tagWidth({ icon, text }: Tag): number {
  return (icon ? TAG_HEIGHT : 4) + (text === undefined ? 0 : smallWidth(text));
}

export function TagDrawing({ tag, x, y }: { tag: Tag } & Point): ReactNode {
  const { label, fill, icon, text } = tag;
  const width = tagWidth(tag);
  return (
    <g transform={`translate(${x} ${y})`} role="img" aria-label={label}>
      <rect width={width} height={TAG_HEIGHT} rx={7} fill={fill} />
      {icon && <Icon icon={icon} x={2} y={2} size={10} colour="on-accent" />}
      {text !== undefined && (
        <text
          x={(width + (icon ? 10 : 0)) / 2}
          y={10.5}
          textAnchor="middle"
          fontSize={10}
          fontWeight={600}
          fill={paint('on-accent')}
        >
          {text}
        </text>
      )}
    </g>
  );
}

const STANDING_TAGS: Record<Exclude<Standing, 'selected'>, [string, LucideIcon, Colour]> = {
  uses: ['used by the selected item', ArrowRightFromLine, 'requires'],
  usedBy: ['uses the selected item', ArrowLeftFromLine, 'collaborates'],
  both: ['both ways', ArrowLeftRight, 'command'],
};

export function standingTag(standing: keyof typeof STANDING_TAGS): Tag {
  const [meaning, icon, colour] = STANDING_TAGS[standing];
  return { label: meaning, meaning, icon, fill: paint(colour) };
}

export function tagsOf({ card, standing, undrawn }: PlacedCard): Tag[] {
  const nodes = card.group?.members ?? (card.node ? [card.node] : []);
  const errors = nodes.reduce((sum, node) => sum + node.errors, 0);
  const warnings = nodes.reduce((sum, node) => sum + node.warnings, 0);
  const differences = nodes.flatMap(({ difference }) => difference ?? []);
  const difference = differences.includes('widened')
    ? 'widened'
    : card.group && differences.length > 0
      ? 'changed'
      : differences[0];

  const tags: Tag[] = [];
  if (standing && standing !== 'selected') tags.push(standingTag(standing));
  if (undrawn > 0) {
    const label = `${count(undrawn, 'more dependency', 'more dependencies')}, not drawn`;
    tags.push({
      label,
      meaning: 'edges that are not drawn',
      text: `+${undrawn}`,
      fill: paint('muted'),
    });
  }
  if (errors + warnings > 0) {
    const [amount, noun, icon] =
      errors > 0
        ? ([errors, 'error', CircleX] as const)
        : ([warnings, 'warning', TriangleAlert] as const);
    tags.push({
      label: count(amount, noun),
      meaning: `${noun}s`,
      icon,
      text: String(amount),
      fill: paint(noun),
    });
  }
  if (nodes.some(({ inCycle }) => inCycle))
    tags.push({
      label: 'in a cycle',
      meaning: 'in a forbidden cycle',
      icon: RefreshCcw,
      fill: paint('error'),
    });
  if (difference) {
    const text = DIFFERENCE_WORDS[difference];
    tags.push({
      label: text,
      meaning: 'in the comparison',
      text,
      fill: DIFFERENCE_COLOURS[difference],
    });
  }
  return tags;
}
