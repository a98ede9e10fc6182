import { entriesAt, listAt, textAt, valueAt, type Path, type Value } from '../document/value';
import {
  DEFAULT_IDENTITIES,
  DEFAULT_TRAITS,
  type Identity,
  type RosterList,
  type Tier,
  type Trait,
} from './default-roster';

export const IDENTITY_PATH = ['extensions', 'identity'] as const;
export const IDENTITY_NAME_PATH = [...IDENTITY_PATH, 'name'] as const;

export const TIERS: readonly Tier[] = ['T0', 'T1', 'T2'];
export const ROSTER_LISTS: readonly RosterList[] = [
  'directive_10',
  'working_vocabulary',
  'tier_overlay_only',
  'extension',
];

export interface Roster {
  identities: Map<string, Identity>;
  traits: Map<string, Trait>;
  /** For a port, the trait that wins it. */
  winners: Map<string, string>;
}

export function textEntries(value: Value | undefined, path: Path): [string, string][] {
  return entriesAt(value, path).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
}

function toIdentity(name: string, entry: Value, known: Identity | undefined): Identity {
  return {
    name,
    tier: TIERS.find((tier) => tier === textAt(entry, ['tier'])) ?? known?.tier ?? 'T2',
    list:
      ROSTER_LISTS.find((list) => list === textAt(entry, ['canonical_in'])) ??
      known?.list ??
      'extension',
    description: textAt(entry, ['description']) ?? known?.description,
  };
}

/** The built-in roster with the Roster documents applied, in the order given. */
export function buildRoster(documents: readonly Value[]): Roster {
  const specs = documents.map((document) => valueAt(document, ['spec']));
  const start = <Entry extends { name: string }>(
    list: string,
    defaults: readonly Entry[],
  ): Map<string, Entry> => {
    const isReplaced = specs.some(
      (spec) => textAt(spec, ['mode']) === 'replace' && valueAt(spec, [list]) !== undefined,
    );
    return new Map(isReplaced ? [] : defaults.map((entry) => [entry.name, entry]));
  };
  const entries = (list: string): (readonly [string, Value])[] =>
    specs
      .flatMap((spec) => listAt(spec, [list]))
      .flatMap((entry) => {
        const name = textAt(entry, ['name']);
        return name ? [[name, entry] as const] : [];
      });

  const identities = start('identities', DEFAULT_IDENTITIES);
  for (const [name, entry] of entries('identities'))
    identities.set(name, toIdentity(name, entry, identities.get(name)));
  const traits = start('traits', DEFAULT_TRAITS);
  for (const [name, entry] of entries('traits'))
    traits.set(name, { name, ports: Object.fromEntries(textEntries(entry, ['ports'])) });
  const winners = new Map(specs.flatMap((spec) => textEntries(spec, ['collision_resolution'])));
  return { identities, traits, winners };
}
