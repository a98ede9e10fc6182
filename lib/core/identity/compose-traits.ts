import { joinWords, nearest } from '../document/wording';
import type { Roster } from './roster';

/** Why an identity cannot be assembled. Programs rely on its shape. */
export interface Violation {
  halt_class: string;
  severity: 'block';
  detail: string;
}

export function violation(haltClass: string, detail: string): Violation {
  return { halt_class: haltClass, severity: 'block', detail };
}

export interface Composition {
  /** Sorted. */
  traits: string[];
  /** For each port that several traits set, the one that won. */
  winners: [port: string, trait: string][];
  /** What a prompt is to say: one line for each port. */
  disciplines: string[];
  violations: Violation[];
  /** For each violation that is a collision: the port, and the traits that set it. */
  collisions: Map<Violation, { port: string; rivals: string[] }>;
}

function unknownTrait(name: string, { traits }: Roster): Violation {
  const near = nearest(name, traits.keys());
  const hint = near === undefined ? '' : `; did you mean '${near}'?`;
  return violation('halt-trait-unknown', `trait '${name}' is not in the roster${hint}`);
}

/** `chosen` names winners, and comes after the roster's own. */
export function composeTraits(
  roster: Roster,
  names: Iterable<string>,
  chosen: readonly (readonly [port: string, trait: string])[],
): Composition {
  const traits = [...new Set(names)].sort();
  const result: Composition = {
    traits,
    winners: [],
    disciplines: [],
    violations: [],
    collisions: new Map(),
  };
  const claims = new Map<string, Map<string, string>>();
  for (const name of traits) {
    const trait = roster.traits.get(name);
    if (!trait) result.violations.push(unknownTrait(name, roster));
    for (const [port, text] of Object.entries(trait?.ports ?? {}))
      claims.set(port, (claims.get(port) ?? new Map<string, string>()).set(name, text));
  }

  const winners = new Map([...roster.winners, ...chosen]);
  for (const [port, texts] of claims) {
    const rivals = [...texts.keys()];
    const winner = (rivals.length === 1 ? rivals[0] : winners.get(port)) ?? '';
    const text = texts.get(winner);
    if (text === undefined) {
      const who = joinWords(rivals.map((name) => `'${name}'`));
      const detail = `traits ${who} set the port '${port}'; name one of them in collision_resolution`;
      const collision = violation('halt-trait-collision', detail);
      result.violations.push(collision);
      result.collisions.set(collision, { port, rivals });
      continue;
    }
    result.disciplines.push(text);
    if (rivals.length > 1) result.winners.push([port, winner]);
  }
  return result;
}
