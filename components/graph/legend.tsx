import type { ReactNode } from 'react';
import { edgeLabel } from '@/lib/core/review/graph/build-graph';
import { usePreferences } from '@/lib/store/preferences';
import { EDGE_STYLE_IDS, EdgeSample, typeOfStyle, type EdgeStyleId } from './edge-styles';

/** The kinds of edge that there are, each a switch. */
export function Legend({ present }: { present: ReadonlySet<EdgeStyleId> }): ReactNode {
  const hidden = usePreferences((preferences) => preferences.hiddenEdges);
  const toggle = (id: EdgeStyleId): void => {
    const hiddenEdges = hidden.includes(id)
      ? hidden.filter((other) => other !== id)
      : [...hidden, id];
    usePreferences.setState({ hiddenEdges });
  };
  if (present.size === 0) return null;
  return (
    <div
      role="group"
      aria-label="Kinds of edge"
      className="flex shrink-0 flex-wrap border-t px-1.5 py-1 text-xs text-muted"
    >
      {EDGE_STYLE_IDS.filter((id) => present.has(id)).map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={!hidden.includes(id)}
          onClick={() => toggle(id)}
          className="flex h-6 items-center gap-1 rounded-md px-1.5 hover:bg-hover aria-[pressed=false]:line-through aria-[pressed=false]:*:opacity-25"
        >
          <EdgeSample styleId={id} />
          {edgeLabel(typeOfStyle(id))}
        </button>
      ))}
    </div>
  );
}
