import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ABILITIES, ABILITY_IDS } from '@/lib/core/permissions/access';
import { edgeLabel, type GraphNode } from '@/lib/core/review/graph/build-graph';
import { lookOfKind } from '../item-kinds';
import { glanceAt } from '../node-text';
import type { Colour } from '../palette';
import type { Scene } from '../scene';
import { EdgeLine, typeOfStyle, type EdgeStyleId } from './edge-styles';
import { ABILITY_ICONS, Icon, TagDrawing, tagsOf, tagWidth, type Tag } from './marks';

export interface LegendEntry {
  label: string;
  /** Drawn from the origin, `LEGEND_MARK_HEIGHT` high. */
  mark: ReactNode;
  markWidth: number;
}

export const LEGEND_MARK_HEIGHT = 14;

function iconEntry(label: string, icon: LucideIcon, colour: Colour, opacity?: number): LegendEntry {
  return {
    label,
    markWidth: 14,
    mark: <Icon {...{ icon, colour, opacity }} x={0} y={0.5} size={13} />,
  };
}

export function edgeEntry(id: EdgeStyleId): LegendEntry {
  return {
    label: edgeLabel(typeOfStyle(id)),
    markWidth: 26,
    mark: <EdgeLine path="M1 7H24" styleId={id} />,
  };
}

/** An entry for each mark on the cards of a scene, and for the items and tags given besides. */
export function cardEntries(
  { cards }: Scene,
  listed: readonly GraphNode[] = [],
  otherTags: readonly Tag[] = [],
): LegendEntry[] {
  const nodes = cards.flatMap(({ card }) => card.group?.members ?? card.node ?? []);
  const kinds = new Set([...nodes, ...listed].map(({ kind }) => lookOfKind(kind)));
  const abilities = cards.flatMap(({ card }) => {
    const glance = card.node && glanceAt(card.node);
    return Array.isArray(glance) ? glance : [];
  });
  const tags = new Map([...otherTags, ...cards.flatMap(tagsOf)].map((tag) => [tag.meaning, tag]));
  return [
    ...Array.from(kinds, ({ one, icon, colour }) => iconEntry(one, icon, colour)),
    ...(cards.some(({ card }) => card.group)
      ? [iconEntry('collapsed group', ChevronRight, 'ink')]
      : []),
    ...ABILITY_IDS.filter((id) => abilities.some(([own]) => own === id)).map((id) =>
      iconEntry(`can ${ABILITIES[id].label}`, ABILITY_ICONS[id], 'ink'),
    ),
    ...(abilities.some(([, { limited }]) => limited)
      ? [iconEntry('faint: within limits', ABILITY_ICONS.run, 'ink', 0.4)]
      : []),
    ...Array.from(tags.values(), (tag) => ({
      label: tag.meaning,
      markWidth: tagWidth(tag),
      mark: <TagDrawing tag={tag} x={0} y={0} />,
    })),
  ];
}
