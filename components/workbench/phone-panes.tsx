import { Code, List, SlidersHorizontal, TriangleAlert, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreferences } from '@/lib/session/preferences';
import { WorkspaceProblemCounts } from '../problems/problems-panel';
import { KeptView } from './kept-view';
import { Pane } from './pane';
import { PANES, useListTitle } from './panes';

const ICONS = {
  roles: List,
  form: SlidersHorizontal,
  text: Code,
  review: Workflow,
  problems: TriangleAlert,
};

/** The panes of Edit on a narrow screen, one at a time. */
export function PhonePanes(): ReactNode {
  const current = usePreferences((preferences) => preferences.phonePane);
  const listTitle = useListTitle();
  return (
    <div className="flex h-full flex-col">
      <div className="min-h-0 flex-1">
        {Object.values(PANES).map((content) =>
          // Monaco cannot be paused, so it is made anew.
          content.id === 'text' ? (
            current === 'text' && <Pane key={content.id} content={content} />
          ) : (
            <KeptView key={content.id} isShown={content.id === current}>
              <Pane content={content} />
            </KeptView>
          ),
        )}
      </div>
      <nav aria-label="Panes" className="flex shrink-0 border-t bg-canvas">
        {Object.values(PANES).map(({ id, title }) => {
          const Icon = ICONS[id];
          return (
            <button
              key={id}
              type="button"
              aria-pressed={id === current}
              onClick={() => usePreferences.setState({ phonePane: id })}
              className="flex h-13 flex-1 flex-col items-center justify-center gap-0.5 text-xs font-medium text-muted aria-pressed:text-accent"
            >
              <span className="flex h-4.5 items-center gap-1 [&>svg:not(:only-child)]:hidden">
                <Icon className="size-4.5!" />
                {id === 'problems' && <WorkspaceProblemCounts />}
              </span>
              {id === 'roles' ? listTitle : title}
            </button>
          );
        })}
      </nav>
    </div>
  );
}
