'use client';

import { useMemo, type ReactNode } from 'react';
import type { GraphEdge } from '@/lib/core/review/graph/build-graph';
import type { Scene } from '@/lib/drawing/scene';
import { EDGE_STYLE_IDS, styleIdOf, type EdgeStyleId } from '@/lib/drawing/svg/edge-styles';
import {
  cardEntries,
  edgeEntry,
  LEGEND_MARK_HEIGHT,
  type LegendEntry,
} from '@/lib/drawing/svg/legend-entries';
import { standingTag } from '@/lib/drawing/svg/marks';
import { usePreferences } from '@/lib/session/preferences';

function Entry({ label, mark, markWidth }: LegendEntry): ReactNode {
  return (
    <>
      <svg aria-hidden width={markWidth} height={LEGEND_MARK_HEIGHT} className="shrink-0">
        {mark}
      </svg>
      {label}
    </>
  );
}

function toggle(id: EdgeStyleId): void {
  usePreferences.setState(({ hiddenEdges: hidden }) => ({
    hiddenEdges: hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id],
  }));
}

interface LegendProps {
  /** Also those that are switched off. */
  edges: readonly GraphEdge[];
  scene: Scene;
  /** It lists the marks of a selection beforehand, so that selecting does not move the picture. */
  isSteady?: boolean;
}

const STANDINGS = (['uses', 'usedBy', 'both'] as const).map(standingTag);

/** Every mark in the picture. Each type of edge is also a switch. */
export function Legend({ edges, scene, isSteady }: LegendProps): ReactNode {
  const hidden = usePreferences((preferences) => preferences.hiddenEdges);
  const present = useMemo(() => new Set(edges.map(styleIdOf)), [edges]);
  const entries = useMemo(
    () => cardEntries(scene, [], isSteady ? STANDINGS : []),
    [scene, isSteady],
  );
  return (
    <div
      role="group"
      aria-label="Legend"
      tabIndex={0}
      className="flex max-h-24 shrink-0 flex-wrap items-center overflow-auto border-t px-1.5 py-1 text-xs text-muted max-sm:max-h-14"
    >
      {EDGE_STYLE_IDS.filter((id) => present.has(id)).map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={!hidden.includes(id)}
          title={hidden.includes(id) ? 'Show these edges' : 'Hide these edges'}
          onClick={() => toggle(id)}
          className="mr-0.5 flex h-6 items-center gap-1 rounded-md px-1.5 font-medium text-ink hover:bg-hover aria-[pressed=false]:line-through aria-[pressed=false]:*:opacity-25"
        >
          <Entry {...edgeEntry(id)} />
        </button>
      ))}
      {entries.map((entry) => (
        <span key={entry.label} className="flex h-5 items-center gap-1 px-1.5">
          <Entry {...entry} />
        </span>
      ))}
    </div>
  );
}
