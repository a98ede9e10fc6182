import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import type { NewTie } from '@/lib/core/review/graph/tie-operations';

type Kind = GraphNode['kind'] | undefined;

const ROLES: Kind[] = ['ossa', 'mplp'];

const CHOICES: readonly { tie: NewTie; from: Kind[]; to: Kind[] }[] = [
  ...[false, true].map((override) => ({
    tie: { type: 'extends', override } as const,
    from: ['ossa'] as Kind[],
    to: ['ossa', 'missing'] as Kind[],
  })),
  ...(['requires', 'collaborates', 'supervises', 'reports_to'] as const).map((type) => ({
    tie: { type, override: false },
    from: ROLES,
    to: [...ROLES, 'sprite', 'missing'] as Kind[],
  })),
  { tie: { type: 'step', override: false }, from: ['chain'], to: ['sprite'] },
  { tie: { type: 'member', override: false }, from: ['council'], to: ['sprite'] },
  { tie: { type: 'runs', override: false }, from: ['council'], to: ['chain'] },
  { tie: { type: 'gate', override: false }, from: ['chain', 'council'], to: ['sprite'] },
];

/** The ties that can be drawn from one kind of node: to another kind, or else to any. */
export function tiesBetween(from: Kind, to?: Kind): NewTie[] {
  return CHOICES.filter(
    (choice) => choice.from.includes(from) && (!to || choice.to.includes(to)),
  ).map(({ tie }) => tie);
}
