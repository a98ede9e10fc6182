import { UniqueNames } from '../document/file-path';
import { canonicalText, withValue } from '../document/value';
import type { RoleDocument } from '../language/role-document';

export type Decision =
  { action: 'keep-both'; name?: string } | { action: 'replace' } | { action: 'skip' };

/** An incoming role, and what becomes of it. */
export interface Placement {
  /** Stays the same from one plan of an import to the next. */
  key: string;
  document: RoleDocument;
  name: string;
  outcome: 'add' | 'replace' | 'skip' | 'already-there';
  /** The role that had the name first. */
  rival?: RoleDocument;
  rivalExists?: boolean;
}

function fingerprint({ kind, parsed }: RoleDocument): string | undefined {
  return kind && parsed.value !== undefined
    ? canonicalText(withValue(parsed.value, kind.namePaths[0], ''))
    : undefined;
}

/** An earlier import may have numbered the role, so `lint-2` counts for `lint` too. */
function indexTwins(
  existing: readonly RoleDocument[],
  wanted: Set<string>,
): Map<string, RoleDocument[]> {
  const twins = new Map<string, RoleDocument[]>();
  for (const document of existing) {
    for (const name of new Set([document.name, document.name.replace(/-\d+$/, '')])) {
      const print = wanted.has(name) ? fingerprint(document) : undefined;
      if (print)
        twins.set(`${name} ${print}`, [...(twins.get(`${name} ${print}`) ?? []), document]);
    }
  }
  return twins;
}

/** Gives every incoming role a name that no other has. Only a decision replaces or drops a role. */
export function settleNames(
  incoming: readonly { key: string; document: RoleDocument }[],
  existing: readonly RoleDocument[],
  decisions: Readonly<Record<string, Decision>>,
): Placement[] {
  const wanted = new Set(incoming.map(({ document }) => document.name));
  const twins = indexTwins(existing, wanted);
  const present = new Map(
    existing.flatMap((document) => document.names.map(({ name }) => [name, document] as const)),
  );
  const arrived = new Map<string, RoleDocument>();
  const replaced = new Set<RoleDocument>();
  // Numbered names steer clear of every name that some role asks for.
  const names = new UniqueNames([...present.keys(), ...wanted]);

  return incoming.map(({ key, document }): Placement => {
    const { name } = document;
    const twin =
      twins.size > 0 ? twins.get(`${name} ${fingerprint(document)}`)?.shift() : undefined;
    if (twin) return { key, document, name: twin.name, outcome: 'already-there' };

    const holder = present.get(name) ?? arrived.get(name);
    const rival = holder?.edition === document.edition ? holder : undefined;
    // A role that does not parse cannot be renamed; the designer will flag the repeated name.
    if (!rival || document.names.length === 0 || document.parsed.value === undefined) {
      arrived.set(name, document);
      return { key, document, name, outcome: 'add' };
    }
    const clash = { key, document, rival, rivalExists: present.has(name) };
    const decision = decisions[key] ?? { action: 'keep-both' };
    if (decision.action === 'skip') return { ...clash, name, outcome: 'skip' };
    if (decision.action === 'replace' && clash.rivalExists && !replaced.has(rival)) {
      replaced.add(rival);
      return { ...clash, name, outcome: 'replace' };
    }
    const chosen = decision.action === 'keep-both' ? decision.name : undefined;
    return { ...clash, name: names.claim(chosen ?? name), outcome: 'add' };
  });
}
