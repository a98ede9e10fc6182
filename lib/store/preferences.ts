import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { browserSettings } from '@/lib/storage/settings';

export type Theme = 'system' | 'light' | 'dark';
export type PaneId = 'roles' | 'form' | 'text' | 'review' | 'problems';
export type ReviewTab = 'graph' | 'effective' | 'preview' | 'activation';

export const REVIEW_TABS: readonly (readonly [ReviewTab, string])[] = [
  ['graph', 'Graph'],
  ['effective', 'Effective'],
  ['preview', 'Preview'],
  ['activation', 'Activation'],
];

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
  maximised?: PaneId;
  /** The one pane in view on a narrow screen. */
  phonePane: PaneId;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      reviewTab: 'graph',
      previewTarget: 'claude-code',
      exportTab: 'targets',
      phonePane: 'form',
    }),
    {
      name: 'rolesmith.preferences',
      version: 1,
      storage: createJSONStorage(() => browserSettings),
    },
  ),
);
