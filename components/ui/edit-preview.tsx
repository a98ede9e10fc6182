import { useMemo, useState, type ReactNode } from 'react';
import { count, quote, someNames } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import type { Effect } from '@/lib/core/review/changes/try-edit';
import type { ManyPlan } from '@/lib/core/review/edit-many';
import { useWorkspace } from '@/lib/session/context';
import { EffectList, gainsAccess } from './effect-list';
import { Message } from './message';
import { Notice } from './notice';
import { Segmented } from './segmented';
import { WriteList } from './write-list';

interface EditPreviewProps {
  changes: readonly FileChange[];
  effects: readonly Effect[];
  notes?: ManyPlan['notes'];
}

/** An edit that is not made yet: what it does to the roles, and to the lines of their files. */
export function EditPreview({ changes, effects, notes = [] }: EditPreviewProps): ReactNode {
  const files = useWorkspace((state) => state.files);
  const [view, setView] = useState<'files' | 'effects'>('files');
  const writes = useMemo(
    () => changes.map(([path, after]) => ({ path, before: files.get(path), after, shared: false })),
    [changes, files],
  );
  const gainers = effects.filter(gainsAccess).map(({ name }) => name);
  const [note] = notes;
  const views = [
    ['files', count(changes.length, 'file')],
    ['effects', `Effect on ${count(effects.length, 'role')}`],
  ] as const;

  return (
    <>
      {gainers.length > 0 && (
        <Notice severity="warning">
          <Message
            text={`${someNames(gainers, 4)} ${gainers.length === 1 ? 'gains' : 'gain'} access.`}
          />
        </Notice>
      )}
      {note && (
        <Notice severity="info">
          <Message
            text={`${quote(note.name)}: ${note.note}${notes.length > 1 ? ' The effect on each role tells of the others.' : ''}`}
          />
        </Notice>
      )}
      <div className="sm:w-72">
        <Segmented label="What to preview" value={view} choices={views} onChange={setView} />
      </div>
      {view === 'files' ? (
        <WriteList writes={writes} />
      ) : (
        <EffectList effects={effects} notes={notes} />
      )}
    </>
  );
}
