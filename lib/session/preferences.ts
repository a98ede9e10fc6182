import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { CANONICAL_CLIENT } from '@/lib/core/clients/clients';
import type { Grouping } from '@/lib/drawing/grouping';
import { browserSettings } from '@/lib/backends/web-storage';
import { showView } from './view';

export type Theme = 'system' | 'light' | 'dark';
export type PaneId = 'roles' | 'form' | 'text' | 'review' | 'problems';

export const REVIEW_TABS = [
  ['graph', 'Graph'],
  ['effective', 'With parents'],
  ['preview', 'Preview'],
  ['activation', 'Activation'],
  ['assign', 'Assign'],
  ['identity', 'Identity'],
] as const;

export type ReviewTab = (typeof REVIEW_TABS)[number][0];

export const THEMES = [
  ['system', 'Follow the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export interface Preferences {
  theme: Theme;
  reviewTab: ReviewTab;
  previewTarget: string;
  exportTab: 'targets' | 'manifests';
  /** The address that links start with, as the user typed it. */
  shareUrl: string;

  graphGrouping: Grouping;
  /** The kinds of edge that are switched off. */
  hiddenEdges: string[];
  /** The list of problems is open above the status bar. */
  showsProblems: boolean;
  maximised?: PaneId;
  /** The one pane in view on a narrow screen. */
  phonePane: PaneId;
}

/** In version 1, Permissions and Changes were tabs, and a graph had no groups unless they were chosen. */
function migrated(stored: unknown): Preferences {
  const old = stored as Preferences;
  return {
    ...old,
    reviewTab: REVIEW_TABS.some(([tab]) => tab === old.reviewTab) ? old.reviewTab : 'graph',
    graphGrouping: old.graphGrouping === 'none' ? 'auto' : old.graphGrouping,
    maximised:
      old.maximised === 'problems' || old.maximised === 'roles' ? undefined : old.maximised,
  };
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      reviewTab: 'graph',
      previewTarget: CANONICAL_CLIENT.id,
      exportTab: 'targets',
      shareUrl: '',
      graphGrouping: 'auto',
      showsProblems: false,
      hiddenEdges: [],
      phonePane: 'form',
    }),
    {
      name: 'rolesmith.preferences',
      version: 2,
      migrate: migrated,
      storage: createJSONStorage(() => browserSettings),
    },
  ),
);

/** Brings a tab of the Review pane into view. */
export function showReview(reviewTab: ReviewTab): void {
  showView('edit');
  usePreferences.setState(({ maximised }) => ({
    reviewTab,
    phonePane: 'review',
    maximised: maximised === 'review' ? maximised : undefined,
  }));
}
