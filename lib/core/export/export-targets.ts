import { clientById } from '../clients/formats';
import { findSecrets } from '../document/secrets';
import type { Target } from '../formats/exporting/target';
import { toRoleName } from '../formats/role-name';
import type { Analysis } from '../language/analysis';
import { rostersFor } from '../language/disciplines';
import { isRoleDocument, type RoleDocument } from '../language/role-document';
import { carry } from './carry';
import { explainBlocker } from './export-manifests';
import { Run } from './export-run';
import { readBack } from './read-back';
import { isExportedRole } from './role-for-export';
import type { ExportSetting, TargetExport } from './target-export';

/** The items that are no roles, and do not go along with another as a skill's files and imports do. */
export function otherItems(documents: readonly RoleDocument[]): RoleDocument[] {
  return documents.filter(
    (document) => !isRoleDocument(document) && document.native?.format.client !== '',
  );
}

function addManifests(result: TargetExport, targets: readonly Target[], name: string): void {
  for (const { id, packs } of targets) {
    const first = result.pieces.find(({ target }) => target === id);
    if (packs && first)
      result.pieces.push({
        ...packs.manifest(toRoleName(name)),
        role: first.role,
        target: first.target,
        source: first.source,
      });
  }
}

/** Exports roles to targets. A role with errors, or one that a target cannot take, is refused. */
export function exportToTargets(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  targets: readonly Target[],
  setting: ExportSetting = {},
): TargetExport {
  const run = new Run(analysis, setting);
  const { result } = run;
  const exported: RoleDocument[] = [];
  const ancestry = analysis.reachable(documents, ({ type }) => type === 'extends');

  for (const document of new Set([...documents, ...rostersFor(analysis, ancestry)])) {
    const { name, kind } = document;
    const [blocker] = analysis.blockers(document);
    // A roster's faults would change the prompts of roles, whatever the target.
    const isUnused =
      kind?.isRole === false &&
      !kind.holdsRoster &&
      !targets.some(({ carries }) => carries?.includes(kind.model));
    if (blocker && !isUnused) result.refused.push({ role: name, reason: explainBlocker(blocker) });
    else if (kind?.isRole === false) carry(document, kind, targets, result);
    else if (isExportedRole(document)) exported.push(document);
    else result.skipped.push(name);
  }

  const writers = targets.map((target) => run.roleWriter(exported, target));
  for (const document of exported) for (const write of writers) write(document);
  const { items = [], isInPlace, name = 'plugin' } = setting;
  // A manifest holds one role, and has nothing to do with the other items.
  for (const target of targets.filter(
    ({ carries, id, packs }) => !carries && clientById(packs?.client ?? id),
  ))
    items.forEach(run.itemWriter(items, target));
  addManifests(result, targets, name);
  const standing = analysis.items().filter((document) => document.native && isInPlace?.(document));
  const { rows, notes } = readBack(analysis, result.pieces, run.moved, standing, result.report);

  const writing = new Set(result.pieces.map(({ source }) => source));
  const written = [...exported, ...items].filter(({ file }) => writing.has(file));
  const sources = new Set(
    analysis.reachable(written, ({ type }) => type === 'extends').map(({ file }) => file),
  );
  const secrets = [...sources].flatMap((file) => findSecrets(file, analysis.text(file)));
  return {
    ...result,
    report: [...result.report, ...rows],
    notes,
    instructions: [...new Set(result.instructions)],
    secrets,
  };
}
