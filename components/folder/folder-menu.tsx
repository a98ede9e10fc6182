import { Download, FolderGit2, GitCompare, History, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { filesAsZip } from '@/lib/core/export/download';
import { openDialog } from '@/lib/session/dialogs';
import { compareWithHead } from '@/lib/session/folder-actions';
import type { Folder } from '@/lib/session/folder-page';
import { useHost } from '@/lib/session/host';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';
import { PlaceButton } from '../ui/place-button';
import { saveFile } from '../ui/save-file';
import { attempt } from '../ui/toasts';

export function FolderMenu({ folder }: { folder: Folder }): ReactNode {
  const { session, root } = folder;
  const { name } = session.state;
  const { home } = useHost();
  const trigger = <PlaceButton noun="Folder" place={name} icon={FolderGit2} title={root} />;
  return (
    <Menu trigger={trigger}>
      <p className="max-w-80 px-2 py-1 font-mono text-xs wrap-anywhere text-muted">{root}</p>
      <MenuSeparator />
      {folder.isServed ? (
        <MenuItem icon={GitCompare} onSelect={() => attempt(() => compareWithHead(folder))}>
          Compare with HEAD
        </MenuItem>
      ) : (
        <MenuItem icon={X} onSelect={() => location.assign(home)}>
          Close the folder
        </MenuItem>
      )}
      <MenuItem icon={History} onSelect={() => openDialog('history')}>
        History…
      </MenuItem>
      <MenuItem icon={Download} onSelect={() => saveFile(filesAsZip(session.state.files, name))}>
        Download as a zip
      </MenuItem>
    </Menu>
  );
}
