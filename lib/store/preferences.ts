import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { CANONICAL_CLIENT } from '@/lib/core/clients/clients';
import type { Grouping } from '@/lib/core/review/graph/grouping';
import { browserSettings } from '@/lib/storage/settings';
import { showView } from './view';

export type Theme = 'system' | 'light' | 'dark';
export type PaneId = 'roles' | 'form' | 'text' | 'review' | 'problems';

export const REVIEW_TABS = [
  ['graph', 'Graph'],
  ['effective', 'Effective'],
  ['permissions', 'Permissions'],
  ['changes', 'Changes'],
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
  graphDirection: 'down' | 'right';
  graphGrouping: Grouping;
  /** The kinds of edge that are switched off. */
  hiddenEdges: string[];
  maximised?: PaneId;
  /** The one pane in view on a narrow screen. */
  phonePane: PaneId;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      reviewTab: 'graph',
      previewTarget: CANONICAL_CLIENT.id,
      exportTab: 'targets',
      graphDirection: 'down',
      graphGrouping: 'none',
      hiddenEdges: [],
      phonePane: 'form',
    }),
    {
      name: 'rolesmith.preferences',
      version: 1,
      storage: createJSONStorage(() => browserSettings),
      // A comparison ends with the page, so the next page would open on an empty tab.
      partialize: (all) => (all.reviewTab === 'changes' ? { ...all, reviewTab: 'graph' } : all),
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
