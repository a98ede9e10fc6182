import clsx from 'clsx';
import { ChevronsLeft, ChevronsRight, Maximize2, Minimize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreferences, type PaneId } from '@/lib/session/preferences';
import { IconButton } from '../ui/button';
import { ViewBoundary } from '../ui/view-boundary';
import { useFocusRescue } from './use-focus-rescue';

export interface PaneContent {
  id: PaneId;
  title: string;
  /** Takes the title's place in the pane's header. */
  heading?: ReactNode;
  tools?: ReactNode;
  body: ReactNode;
}

export interface Collapsing {
  isCollapsed: boolean;
  toggle: () => void;
}

export function Pane({
  content,
  collapsing,
}: {
  content: PaneContent;
  collapsing?: Collapsing;
}): ReactNode {
  const { id, title, heading, tools, body } = content;
  // The list of items stands beside every view, and takes no part in that.
  const canMaximise = collapsing !== undefined && id !== 'roles';
  const maximised = usePreferences((preferences) =>
    canMaximise ? preferences.maximised : undefined,
  );
  const full = maximised === id;
  const strip = !full && collapsing?.isCollapsed === true;
  const name = title.toLowerCase();
  const bodyElement = useFocusRescue();

  return (
    <section
      aria-label={title}
      data-pane={id}
      inert={maximised !== undefined && !full}
      className={clsx(
        'flex flex-col',
        full ? 'absolute inset-0 z-20' : 'h-full',
        id === 'roles' ? 'bg-canvas' : 'bg-surface',
      )}
    >
      {strip ? (
        <button
          type="button"
          aria-label={`Expand ${name}`}
          onClick={collapsing.toggle}
          className="flex h-full flex-col items-center gap-2 bg-canvas pt-2.5 text-sm font-medium text-muted hover:bg-hover"
        >
          <ChevronsRight />
          <span className="[writing-mode:vertical-rl]">{title}</span>
        </button>
      ) : (
        <div className="flex h-9 shrink-0 items-center border-b pr-1.5 pl-3">
          <div className="flex h-full min-w-0 flex-1 items-center gap-2 text-sm">
            {heading ?? <h2 className="font-semibold">{title}</h2>}
          </div>
          {tools}
          {collapsing && !full && (
            <IconButton
              icon={ChevronsLeft}
              label={`Collapse ${name}`}
              onClick={collapsing.toggle}
            />
          )}
          {canMaximise && (
            <IconButton
              icon={full ? Minimize2 : Maximize2}
              label={`${full ? 'Restore' : 'Maximise'} ${name}`}
              onClick={() => usePreferences.setState({ maximised: full ? undefined : id })}
            />
          )}
        </div>
      )}
      <div
        ref={bodyElement}
        tabIndex={-1}
        data-pane-body
        className={clsx('min-h-0 flex-1 flex-col outline-none', strip ? 'hidden' : 'flex')}
      >
        <ViewBoundary>{body}</ViewBoundary>
      </div>
    </section>
  );
}
