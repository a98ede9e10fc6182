import type { ReactNode } from 'react';
import { useFolder } from '@/lib/session/folder-context';
import { usePreferences } from '@/lib/session/preferences';
import { Dialog } from '../ui/dialog';
import { Segmented } from '../ui/segmented';
import { ManifestExport } from './manifest-export';
import { TargetExport } from './target-export';

const TABS = [
  ['targets', 'For coding agents'],
  ['manifests', 'Manifests'],
] as const;

const DESCRIPTIONS = {
  targets: 'Each item in each client’s own files, as a zip to unpack at a project’s root.',
  manifests:
    'A manifest is a role in a YAML or JSON file that belongs to no client. As written keeps your text; Flattened merges each role’s parents into it.',
};

const INTO_FOLDER = 'Each item in each client’s own files, written into this project or as a zip.';

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const tab = usePreferences((preferences) => preferences.exportTab);
  const folder = useFolder();
  const description = folder?.isServed && tab === 'targets' ? INTO_FOLDER : DESCRIPTIONS[tab];
  return (
    <Dialog wide bare title="Export" description={description} onClose={onClose}>
      <div className="px-5 pb-3 sm:w-80">
        <Segmented
          label="What to export"
          value={tab}
          choices={TABS}
          onChange={(exportTab) => usePreferences.setState({ exportTab })}
        />
      </div>
      {tab === 'targets' ? <TargetExport /> : <ManifestExport />}
    </Dialog>
  );
}
