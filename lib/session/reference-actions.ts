import { folderOf } from '@/lib/core/document/file-path';
import { toRoleName } from '@/lib/core/formats/role-name';
import type { RoleSummary } from '@/lib/core/language/summary';
import type { Widening } from '@/lib/core/review/changes/try-edit';
import type { ReferenceEdit } from '@/lib/core/review/graph/edit-reference';
import type { Step } from './history';
import { createRole } from './role-actions';
import type { Session } from './session';

export type ReferenceOutcome =
  { step?: Step; widenings: Widening[] } | { refusal: string; cycle: string[] };

export async function editReference(
  session: Session,
  edit: ReferenceEdit,
): Promise<ReferenceOutcome> {
  const plan = await session.plan((engine) => engine.planReferenceEdit(edit));
  if ('refusal' in plan) return plan;

  const step = session.change({ label: 'edit of a dependency', files: plan.changes });
  return { step, widenings: plan.widenings };
}

export function createChild(session: Session, parent: RoleSummary, name: string): void {
  const spec = { extends: [{ role: parent.base ? toRoleName(parent.ownName) : parent.name }] };
  createRole(session, 'ossa', name, { spec }, parent.base ? undefined : folderOf(parent.file));
}
