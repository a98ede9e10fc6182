import { isError } from '../document/problem';
import { isMap, textsAt, valueAt, type Value, type ValueMap } from '../document/value';
import { nearest } from '../document/wording';
import { composeTraits, violation, type Violation } from '../identity/compose-traits';
import type { Identity, RosterList, Tier, Trait } from '../identity/default-roster';
import { identityFieldsOf } from '../identity/role-traits';
import { ROSTER_LISTS, textEntries, type Roster } from '../identity/roster';
import type { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';

/** What a dispatch declares. */
export interface Contract {
  role?: string;
  traits: string[];
  collision_resolution?: Record<string, string>;
}

export interface AssemblyRequest {
  role: string;
  includeTraits?: boolean;
  contract?: Contract;
}

/** The published shape, in the published order. */
export interface RoleIdentity {
  name: string;
  canonical_in: Exclude<RosterList, 'tier_overlay_only'> | null;
  tier: Tier;
  iron_law: string[];
  halt_criteria: string[];
  sign_off_shape: ValueMap;
  dispatch_packet_template: ValueMap;
  traits: string[];
  collision_resolution: Record<string, string> | null;
}

export type Assembly =
  | { assembled: true; role: string; identity: RoleIdentity }
  | { assembled: false; role: string; violations: Violation[] };

function notCanonical(role: string, { identities }: Roster): Violation {
  const lists = ROSTER_LISTS.filter((list) =>
    [...identities.values()].some((known) => known.list === list),
  );
  const detail = `role '${role}' is not in any canonical roster (${lists.join(' + ')}); ${identities.size} canonical role names available`;
  return violation('halt-role-not-canonical', detail);
}

/** Errors in a roster or in the base. Faults of its own list of traits matter only to its prompt. */
function sourceViolations(analysis: Analysis, role: string): Violation[] {
  const { identities } = analysis;
  const current = (ids: { id: string }[]): RoleDocument[] =>
    ids.flatMap(({ id }) => analysis.document(id) ?? []);
  const isMisspeltBase = ({ identity }: RoleDocument): boolean =>
    identity !== undefined &&
    !identities.roster.identities.has(identity) &&
    nearest(identity, identities.roster.identities.keys()) === role;
  const problems = [
    ...current(identities.rosterDocuments).flatMap((roster) => analysis.problemsOf(roster)),
    ...current(identities.basesOf(role)).flatMap((base) => analysis.blockers(base)),
    ...analysis
      .roles()
      .filter(isMisspeltBase)
      .flatMap((misspelt) => analysis.problemsOf(misspelt)),
    // A file that cannot be read may be the base, whose laws would then be left out unnoticed.
    ...analysis
      .roles()
      .filter(
        ({ parsed, file }) => parsed.value === undefined && analysis.text(file).includes(role),
      )
      .flatMap((broken) => analysis.problemsOf(broken)),
  ];
  return [...new Set(problems)]
    .filter(
      (problem) => isError(problem) && !/^(dependency\/|identity\/.*trait)/.test(problem.rule),
    )
    .map(({ file, line, message }) =>
      violation('halt-source-invalid', `${file}:${line}: ${message}`),
    );
}

function mapAt(fields: Value | undefined, key: string): ValueMap {
  const value = valueAt(fields, [key]);
  return isMap(value) ? value : {};
}

export function assembleRole(
  analysis: Analysis,
  { role, includeTraits, contract }: AssemblyRequest,
): Assembly {
  const { roster } = analysis.identities;
  const known = roster.identities.get(role);
  const violations = sourceViolations(analysis, role);
  if (!known)
    return { assembled: false, role, violations: [notCanonical(role, roster), ...violations] };

  const base = analysis.document(analysis.identities.basesOf(role)[0]?.id ?? '');
  const lineage = base && analysis.lineage(base);
  const fields = lineage && identityFieldsOf(lineage);
  const { traits, winners, ...composed } = composeTraits(
    roster,
    contract?.traits ?? (includeTraits ? roster.traits.keys() : []),
    [
      ...textEntries(fields, ['collision_resolution']),
      ...Object.entries(contract?.collision_resolution ?? {}),
    ],
  );
  violations.push(...composed.violations);
  if (contract?.role !== undefined && contract.role !== role)
    violations.push(
      violation('halt-contract-mismatch', `the contract is for role '${contract.role}'`),
    );
  if (violations.length > 0) return { assembled: false, role, violations };

  const identity: RoleIdentity = {
    name: role,
    canonical_in: known.list === 'tier_overlay_only' ? null : known.list,
    tier: known.tier,
    iron_law: textsAt(fields, ['iron_law']),
    halt_criteria: textsAt(fields, ['halt_criteria']),
    sign_off_shape: mapAt(fields, 'sign_off_shape'),
    dispatch_packet_template: mapAt(fields, 'dispatch_packet_template'),
    traits,
    collision_resolution: winners.length > 0 ? Object.fromEntries(winners) : null,
  };
  return { assembled: true, role, identity };
}

export interface RosterListing {
  identities: (Identity & { base?: { id: string; name: string } })[];
  traits: Trait[];
}

export function listRoster({ identities }: Analysis): RosterListing {
  const { roster } = identities;
  return {
    identities: [...roster.identities.values()].map((known) => ({
      ...known,
      base: identities.basesOf(known.name)[0],
    })),
    traits: [...roster.traits.values()],
  };
}
