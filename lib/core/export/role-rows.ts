import { clientById } from '../clients/formats';
import { formatPath, valueAt, type Path } from '../document/value';
import type { ExportRole } from '../formats/exporting/export-role';
import { FIELD, populatedFields } from '../formats/exporting/fields';
import type { Output, Verdict } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import { EXTENDS_PATH } from '../kinds/ossa/ossa-kind';
import { ownGuards } from '../language/permissions/guards';
import { widensAt } from '../review/changes/widening-fields';

/** A client's setting that is lost may have held the agent back, and one for tools is no loss at all. */
function judgeSetting(role: ExportRole, target: Target, field: Path, verdict: Verdict): Verdict {
  const [top, client, key] = field.map(String);
  const settings = top === 'extensions' ? clientById(client)?.settings : undefined;
  if (!settings || key === undefined || !clientById(target.packs?.client ?? target.id))
    return verdict;
  const isInert = target.packs?.client === client && settings.notInPlugins?.includes(key) === true;
  if (verdict.status !== 'dropped' && !isInert) return verdict;
  if (settings.limits?.includes(key))
    return { status: 'kept', detail: 'It is carried over as the agent’s tools.' };

  const value = valueAt(role.manifest, field) ?? null;
  const detail = isInert ? 'It has no effect in a plugin.' : verdict.detail;
  const isGuard =
    key === 'hooks' &&
    ownGuards({ hooks: value }, (path) => ({ id: '', name: '', path })).length > 0;
  if (isGuard)
    return { status: 'widened', detail: `${detail} The calls that it guarded go through.` };
  const holdsBack =
    settings.restraints?.includes(key) === true && widensAt(field, value, undefined);
  return holdsBack
    ? { status: 'widened', detail: `${detail} It held the agent back.` }
    : { status: 'dropped', detail };
}

/** A row for each field of the role. */
export function roleRows(
  role: ExportRole,
  target: Target,
  out: Output,
  more: readonly Path[] = [],
): ({ field: string } & Verdict)[] {
  out.report(EXTENDS_PATH, 'approximated', 'The parents are merged into the role.');
  for (const key of ['abstract', 'ignore'])
    out.report(['extensions', 'rolesmith', key], 'kept', 'A setting of Rolesmith’s own.');
  if (role.spec.role?.startsWith('$ref:') && !target.carries)
    out.report(
      FIELD.role,
      'dropped',
      'The prompt is a `$ref:`, which is not fetched. The agent gets only that address.',
    );
  if (target.packs) {
    out.report(
      ['spec', 'hooks', 'pre_commit'],
      'widened',
      'It has no effect in a plugin. Commits go through.',
    );
    out.report(FIELD.filePatterns, 'dropped', 'A plugin has no rules.');
  }

  const fields = [...(role.inherits ? [EXTENDS_PATH] : []), ...populatedFields(role.manifest)];
  return [
    ...fields.map((field) => ({
      field: formatPath(field),
      ...judgeSetting(role, target, field, out.verdictOn(field)),
    })),
    ...more.map((field) => ({
      field: formatPath(field),
      status: 'dropped' as const,
      detail: 'It has no effect in its plugin, so it is left out.',
    })),
  ];
}
