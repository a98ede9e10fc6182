import { intendedValue, type Operation } from '../document/edit/operation';
import { UniqueNames } from '../document/file-path';
import type { Finding } from '../document/problem';
import { valueAt } from '../document/value';
import { asOssa } from '../formats/as-ossa';
import { toExportRole, type ExportRole } from '../formats/exporting/export-role';
import { Output } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import type { Analysis } from '../language/analysis';
import { disciplinesOf } from '../language/disciplines';
import { nearestNames, type Arrival } from '../language/nearest-names';
import { renaming } from '../language/renaming';
import { roleNameOf, type RoleDocument } from '../language/role-document';
import { roleUseOf } from '../language/role-use';
import { configurationBeside } from '../workspace/configuration';

function isPassedOver({ kind, role }: RoleDocument): boolean {
  return kind?.isRole === false || roleUseOf(role) === 'abstract';
}

/** Whether a document becomes an agent or a rule. An abstract role, a council or a roster does not. */
export function isExportedRole(document: RoleDocument): boolean {
  return !isPassedOver(document);
}

/** The flattened role, in OSSA's terms. The document must have no blockers. */
export function exportRoleOf(
  analysis: Analysis,
  document: RoleDocument,
  renames: readonly Operation[] = [],
): ExportRole {
  const flat = renames.reduce(intendedValue, analysis.effective(document)?.manifest ?? null);
  const inherits = document.references.some(({ type }) => type === 'extends');
  const find: ExportRole['find'] = (name, alias) => {
    const other =
      analysis.named(name) ??
      analysis.roles().find(({ role }) => valueAt(role, alias) === name) ??
      analysis.roles().find((known) => known.name === name || known.aliases.includes(name));
    return other?.role;
  };
  return toExportRole(
    asOssa(flat, document.kind),
    inherits,
    find,
    disciplinesOf(analysis, document),
    configurationBeside(analysis, document.file).models,
  );
}

/**
 * A target has one namespace, so of several namesakes all but the first get a number, and calls
 * follow. Manifests, and the roles that are `fixed`, keep their names. Returns the edits of each role.
 */
export function numberNamesakes(
  documents: readonly RoleDocument[],
  fixed: ReadonlySet<RoleDocument>,
): (document: RoleDocument) => Operation[] {
  const free = new UniqueNames(documents.map(roleNameOf));
  const keepsName = (document: RoleDocument): boolean => !document.native || fixed.has(document);
  const taken = new Set(documents.filter(keepsName).map(roleNameOf));

  const arrivals = new Map<RoleDocument, Arrival>();
  for (const document of documents) {
    const wanted = roleNameOf(document);
    const name = keepsName(document) || !taken.has(wanted) ? wanted : free.claim(wanted);
    taken.add(name);
    arrivals.set(document, { file: document.file, name });
  }
  if ([...arrivals].every(([document, { name }]) => name === roleNameOf(document))) return () => [];

  const newNamesFrom = nearestNames(arrivals);
  return (document) =>
    document.native
      ? renaming(document, arrivals.get(document)?.name ?? '', newNamesFrom(document.file))
      : [];
}

/** What the targets would stumble over in a role, for the list of problems. */
export function targetFindings(
  analysis: Analysis,
  document: RoleDocument,
  targets: readonly Target[],
): Finding[] {
  const others = targets.filter(({ id }) => id !== document.native?.format.client);
  if (
    others.length === 0 ||
    document.generated ||
    isPassedOver(document) ||
    analysis.blockers(document).length > 0
  )
    return [];

  const role = exportRoleOf(analysis, document);
  return others.flatMap((target) => {
    const out = new Output(target);
    target.write(role, out);
    return out.findings;
  });
}

/** The documents with these ids, where a generated file stands for its source. */
export function chosenSources(analysis: Analysis, ids: readonly string[]): RoleDocument[] {
  const documents = ids.flatMap((id) => analysis.document(id) ?? []);
  return [...new Set(documents.map((document) => analysis.sourceOf(document) ?? document))];
}
