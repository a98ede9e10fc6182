import { quote } from '@/lib/core/document/wording';
import type { RoleSummary } from '@/lib/core/language/summary';
import { deleteRole, deletionText, isProtected } from '@/lib/session/role-actions';
import { Session } from '@/lib/session/session';
import { focusItemList } from './focus-item-list';
import { askToInsist, notifyStep } from './toasts';

/** Deletes an item, says so, and offers to undo it. */
export function deleteAndTell(session: Session, role: RoleSummary): void {
  const remove = (): void => {
    const text = deletionText(session, role);
    const step = deleteRole(session, role);
    if (step) notifyStep(session, step, text);
    setTimeout(focusItemList);
  };
  if (isProtected(session, role))
    askToInsist(`${quote(role.name)} is protected.`, 'Delete anyway', remove);
  else remove();
}
