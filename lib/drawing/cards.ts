import { kindById } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import { digitsOf } from '@/lib/core/document/wording';
import type { KindId } from '@/lib/core/kinds/kind';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import type { Size } from './geometry';
import type { Group } from './group-tree';
import { lookOfKind } from './item-kinds';
import { kindText } from './node-text';
import { LINE_HEIGHT, linesOf, monoWidth, smallWidth } from './text';

/** What is drawn for an item, or for a collapsed group. */
export type Card = Size & { id: string; lines: string[] } & (
    | { node: GraphNode; group?: undefined }
    | {
        group: Group;
        node?: undefined;
        /** Lines that name its first members. */ preview: string[];
      }
  );

export const CARD = { textLeft: 30, padding: 10, captionHeight: 27, glanceWidth: 70, tally: 20 };

function sizeOf(lines: readonly string[], captionWidth: number): Size {
  const nameWidth = Math.max(...lines.map((line) => monoWidth(line)));
  return {
    width: Math.max(CARD.textLeft + nameWidth, CARD.padding + captionWidth, 110) + CARD.padding,
    height: lines.length * LINE_HEIGHT + CARD.captionHeight,
  };
}

/** Its size does not go by its problems or tools, so that typing moves nothing. */
export function itemCard(node: GraphNode, name: string = node.name): Card {
  const lines = linesOf(name);
  const hasGlance =
    node.role !== undefined && kindById(node.kind)?.isRole && node.role.use === 'agent';
  const steady = node.role ? { ...node, role: { ...node.role, stale: false } } : node;
  const caption = smallWidth(kindText(steady)) + (hasGlance ? CARD.glanceWidth : 0);
  return { id: node.id, node, lines, ...sizeOf(lines, caption) };
}

/** How many of each kind a group holds, the commonest first. */
export function talliesOf({ members }: Group): { kind: KindId; amount: number; width: number }[] {
  return [...groupBy(members, ({ kind }) => lookOfKind(kind)).values()]
    .sort((a, b) => b.length - a.length)
    .map((alike) => ({
      kind: alike[0]?.kind ?? 'unknown',
      amount: alike.length,
      width: CARD.tally + smallWidth(String(alike.length)),
    }));
}

const PREVIEWED_NAMES = 3;
/** One width for all, so that they stand in columns. */
const GROUP_WIDTH = 230;

export function groupCard(group: Group, hasRoom: boolean): Card {
  const { id, title, members } = group;
  const lines = linesOf(title);
  // A cluster's title has named its busiest item already.
  const others = members.filter(({ name }, index) => index > 0 || !title.endsWith(` ${name}`));
  const named = others.slice(0, others.length > PREVIEWED_NAMES + 1 ? PREVIEWED_NAMES : undefined);
  const more =
    named.length < others.length ? [`and ${digitsOf(others.length - named.length)} more`] : [];
  const names = [...named.map((node) => nameWithin(group, node)), ...more];
  const preview = hasRoom ? names.flatMap((name) => linesOf(name)) : [];
  const { width, height } = sizeOf(
    lines,
    talliesOf(group).reduce((sum, tally) => sum + tally.width, 0),
  );
  const previewHeight = preview.length * LINE_HEIGHT + (hasRoom ? 3 : 0);
  return {
    id,
    group,
    lines,
    preview,
    width: Math.max(width, GROUP_WIDTH),
    height: height + previewHeight,
  };
}

/** In its plugin's group, an item needs no prefix. */
export function nameWithin({ title }: Group, { name, role }: GraphNode): string {
  return role?.plugin === title ? role.ownName : name;
}

export function nameOfCard({ node, group }: Card): string {
  return node ? node.name : group.title;
}
