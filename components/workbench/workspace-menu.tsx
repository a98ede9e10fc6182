import {
  ArchiveRestore,
  Download,
  FileDiff,
  FolderPlus,
  History,
  Library,
  Pencil,
  Sparkles,
  Trash2,
  Upload,
} from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { stemOf } from '@/lib/core/document/file-path';
import { quote } from '@/lib/core/document/wording';
import { filesAsZip } from '@/lib/core/export/download';
import { useSession, useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { filesOfZip } from '@/lib/session/file-actions';
import { SAMPLE, type BrowserWorkspaces } from '@/lib/session/browser-workspaces';
import { useHasServer } from '@/lib/session/host';
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '../ui/menu';
import { NameDialog } from '../ui/name-dialog';
import { PlaceButton } from '../ui/place-button';
import { saveFile } from '../ui/save-file';
import { attempt, notify } from '../ui/toasts';
import { usePatch } from '../ui/use-patch';

export function WorkspaceMenu({ browser }: { browser: BrowserWorkspaces }): ReactNode {
  const { workspaces, current } = useStore(browser.store);
  const name = useWorkspace((state) => state.name);
  // Leaving a workspace that cannot be saved would lose what is in it.
  const hasFailed = useWorkspace((state) => state.save.status === 'failed');
  const isDeleted = current !== undefined && workspaces.every(({ id }) => id !== current.id);
  const stuck = hasFailed && !isDeleted;
  const session = useSession();
  const hasServer = useHasServer();
  const patch = usePatch();
  const zipPicker = useRef<HTMLInputElement>(null);
  const [naming, setNaming] = useState<'new' | 'rename'>();

  const openZip = async (input: HTMLInputElement): Promise<void> => {
    const [zip] = input.files ?? [];
    input.value = '';
    if (zip)
      await browser.create({
        name: stemOf(zip.name),
        files: filesOfZip(new Uint8Array(await zip.arrayBuffer())),
      });
  };
  const remove = async (): Promise<void> => {
    const restore = await browser.deleteCurrent();
    if (restore) notify(`Deleted the workspace ${quote(name)}.`, () => attempt(restore));
  };
  const submitName = (chosen: string): void =>
    attempt(() =>
      naming === 'new'
        ? browser.create({ name: chosen, files: new Map() })
        : browser.rename(chosen),
    );

  const trigger = <PlaceButton noun="Workspace" place={name} disabled={stuck} />;
  return (
    <>
      <Menu trigger={trigger} onOpenChange={(open) => open && attempt(() => browser.refresh())}>
        <MenuChoices
          value={current?.id}
          choices={workspaces.map((workspace) => [workspace.id, workspace.name])}
          onChange={(id) => id !== current?.id && attempt(() => browser.switchTo(id))}
        />
        <MenuSeparator />
        <MenuItem icon={FolderPlus} onSelect={() => setNaming('new')}>
          New workspace…
        </MenuItem>
        <MenuItem icon={Sparkles} onSelect={() => attempt(() => browser.create(SAMPLE))}>
          New from the sample team
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => setNaming('rename')}>
          Rename…
        </MenuItem>
        <MenuItem icon={History} onSelect={() => openDialog('history')}>
          History…
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => saveFile(filesAsZip(session.state.files, name))}>
          Download as a zip
        </MenuItem>
        {patch && (
          <MenuItem icon={FileDiff} onSelect={patch}>
            Download your changes as a patch
          </MenuItem>
        )}
        <MenuItem icon={ArchiveRestore} onSelect={() => zipPicker.current?.click()}>
          New from a zip…
        </MenuItem>
        {hasServer && (
          <>
            <MenuSeparator />
            <MenuItem icon={Upload} onSelect={() => openDialog('publish')}>
              Publish to the registry…
            </MenuItem>
            <MenuItem icon={Library} onSelect={() => window.open('/registry')}>
              Browse the registry
            </MenuItem>
          </>
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} onSelect={() => attempt(remove)}>
          Delete this workspace
        </MenuItem>
      </Menu>
      <input
        ref={zipPicker}
        type="file"
        accept=".zip"
        hidden
        onChange={({ target }) => attempt(() => openZip(target))}
      />
      {naming && (
        <NameDialog
          title={naming === 'new' ? 'New workspace' : 'Rename workspace'}
          description="A workspace is a set of roles that can refer to each other. It is kept in this browser."
          action={naming === 'new' ? 'Create' : 'Rename'}
          initial={naming === 'new' ? '' : name}
          onSubmit={submitName}
          onClose={() => setNaming(undefined)}
        />
      )}
    </>
  );
}
