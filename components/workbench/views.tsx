'use client';

import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { onDemand } from '../ui/on-demand';
import { ViewBoundary } from '../ui/view-boundary';
import { useView } from '@/lib/session/view';
import { KeptView } from './kept-view';
import { useFocusRescue } from './use-focus-rescue';

const FULL_VIEWS = {
  overview: onDemand(async () => (await import('../overview/overview-view')).OverviewView),
  map: onDemand(async () => (await import('../graph/map-view')).MapView),
  permissions: onDemand(
    async () => (await import('../permissions/permissions-view')).PermissionsView,
  ),
  changes: onDemand(async () => (await import('../changes/changes-view')).ChangesView),
  try: onDemand(async () => (await import('../try/try-view')).TryView),
};

function FullView({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      ref={useFocusRescue()}
      tabIndex={-1}
      className="absolute inset-0 flex flex-col bg-surface outline-none"
    >
      <ViewBoundary>{children}</ViewBoundary>
    </div>
  );
}

/** The view that is chosen. Those that were shown before wait, as they were left. */
export function Views({ edit }: { edit: ReactNode }): ReactNode {
  const view = useView((state) => state.view);
  const isEdit = view === 'edit';
  const [hasEdited, setHasEdited] = useState(isEdit);
  if (isEdit && !hasEdited) setHasEdited(true);
  return (
    <div className="relative h-full">
      {/* Only made invisible, since Monaco and the panes lose their place without a size. */}
      <div inert={!isEdit} className={clsx('relative isolate h-full', !isEdit && 'invisible')}>
        {hasEdited && edit}
      </div>
      {Object.entries(FULL_VIEWS).map(([id, View]) => (
        <KeptView key={id} isShown={id === view}>
          <FullView>
            <View />
          </FullView>
        </KeptView>
      ))}
    </div>
  );
}
