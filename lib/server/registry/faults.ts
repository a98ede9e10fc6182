import type { RuleId } from '@/lib/core/catalogue/catalogue';
import { isError } from '@/lib/core/document/problem';
import { formatPath } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { identityNameOf, traitsOf } from '@/lib/core/identity/role-traits';
import type { Roster } from '@/lib/core/identity/roster';
import type { ManifestId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { Analysis } from '@/lib/core/language/analysis';
import type { Link } from '@/lib/core/language/links';
import { locateProblems } from '@/lib/core/language/locate';
import type { RoleDocument } from '@/lib/core/language/role-document';
import type { Fault } from '@/lib/api-client/registry/answers';
import { isRegistryName, LONGEST_NAME_BYTES } from '@/lib/api-client/registry/releases';
import type { Resolved } from './resolver';
import { isVersion } from './versions';

export type KnownFault = Fault & { rule: RuleId };

/** The registry may have the role that these miss. */
const MISSING = ['extends/missing-parent', 'dependency/missing-target'];

/** The errors of an uploaded role that nothing in the registry can fix. */
export function ownFaults(upload: Analysis, document: RoleDocument, text: string): KnownFault[] {
  // Traits depend on ancestors that may not be here, so identities are judged with the lineage.
  const errors = upload
    .problemsOf(document)
    .filter(isError)
    .filter(({ rule }) => !MISSING.includes(rule) && !rule.includes('trait'));
  if (errors.length > 0)
    return errors.map(({ rule, message, line, column }) => ({ rule, message, line, column }));

  if (document.names.length === 0 || !isRegistryName(document.name)) {
    const message = `The registry cannot take this name. A name has 1 to ${LONGEST_NAME_BYTES} bytes, no invisible character and no space at either end, and is not \`.\` or \`..\`.`;
    return [{ rule: 'registry/name', message }];
  }
  const odd = /[\0\p{Cs}]/u.exec(text);
  if (!odd) return [];
  const line = text.slice(0, odd.index).split('\n').length;
  const message = `Line ${line} of the role holds a NUL or half a character, which no text file can. Remove it.`;
  return [{ rule: 'registry/not-text', message }];
}

export function notFoundFault(upload: Analysis, document: RoleDocument, link: Link): KnownFault {
  const isParent = link.type === 'extends';
  const rule = isParent ? 'extends/missing-parent' : 'dependency/missing-target';
  const message = `It ${link.type} ${quote(link.target)}, which is neither among these roles nor in the registry. Publish that role too, or correct the name.`;
  const finding = { rule, message, severity: 'error', path: link.path } as const;
  const [place] = locateProblems(document, [finding], upload.lines(document.file));
  return { rule, message, line: place?.line, column: place?.column };
}

export function versionFault(
  kind: ManifestId,
  version: string | undefined,
): KnownFault | undefined {
  if (version !== undefined && isVersion(version)) return undefined;
  const field = quote(formatPath(KINDS[kind].versionPath).slice(2));
  const message =
    version === undefined
      ? `It has no version. Add ${field}, such as \`1.0.0\`.`
      : `The registry cannot put the version ${quote(version)} in order. Set ${field} to a semantic version, such as \`1.0.0\` or \`2.0.0-rc.1\`.`;
  return { rule: 'registry/version', message };
}

function meaningUnder(roster: Roster, { analysis, document }: Resolved): string {
  const lineage = analysis.lineage(document);
  if (!lineage) return '';
  const identity = roster.identities.get(identityNameOf(lineage) ?? '');
  return JSON.stringify([identity, traitsOf(lineage, roster)]);
}

/** What would be wrong with the role after a pull. `roster` is the one that it was uploaded with. */
export function lineageFaults(resolved: Resolved, roster: Roster): KnownFault[] {
  const { analysis, document } = resolved;
  if (meaningUnder(roster, resolved) !== meaningUnder(analysis.identities.roster, resolved)) {
    const message =
      'A Roster document changes its identity or its traits, and the registry holds no rosters, so it would mean something else after a pull. Use only the built-in roster’s identities and traits.';
    return [{ rule: 'registry/needs-roster', message }];
  }
  return analysis
    .blockers(document)
    .filter(({ rule }) => rule !== 'dependency/missing-target')
    .map(({ rule, message, field }) => ({ rule, message: `${message} (At ${quote(field)}.)` }));
}
