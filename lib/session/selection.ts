import { useMemo } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useWorkspace } from './context';
import type { Session } from './session';
import { roleById } from './state';

/** A generated file is edited through its source, and what is no role has no tools or prompt. */
export function isSelectable({ kind, generated, isRole }: RoleSummary): boolean {
  return isRole && !generated && kindById(kind)?.isRole === true;
}

export function setSelected({ store }: Session, ids: readonly string[], isSelected: boolean): void {
  const given = new Set(ids);
  store.setState(({ selected }) => {
    const others = selected.filter((id) => !given.has(id));
    return { selected: isSelected ? [...others, ...given] : others };
  });
}

/** Without those that were deleted or renamed since. */
export function useSelected(): ReadonlySet<string> {
  const selected = useWorkspace((state) => state.selected);
  const roles = useWorkspace((state) => (state.selected.length > 0 ? state.roles : undefined));
  return useMemo(
    () => new Set(selected.filter((id) => roles && roleById({ roles }, id))),
    [selected, roles],
  );
}
