import {
  ClipboardPaste,
  FileArchive,
  FileUp,
  FolderOpen,
  FolderPen,
  FolderUp,
  Upload,
} from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { canPickFolder, goToPickedFolder } from '@/lib/backends/folder/picked/pick-folder';
import { count, quote } from '@/lib/core/document/wording';
import type { OpenedFiles } from '@/lib/core/workspace/opened-files';
import { compareWithFiles } from '@/lib/session/comparison';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useDialog } from '@/lib/session/dialogs';
import { useHost } from '@/lib/session/host';
import { ImportJob, needsReview } from '@/lib/session/import-job';
import { setImportMenuOpen, useImportMenuOpen } from '../ui/import-menu-state';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../ui/menu';
import { pastedText } from '../ui/offered-files';
import { attempt, notify, notifyError, notifyStep } from '../ui/toasts';
import { useFilePickers } from '../ui/use-file-pickers';
import { usePageIntake, type Offer } from '../ui/use-page-intake';
import { ImportDialog } from './lazy-import-dialog';
import { PasteDialog } from './paste-dialog';

function DropHint(): ReactNode {
  return (
    <div className="pointer-events-none fixed inset-2 z-50 flex flex-col items-center justify-center gap-1 rounded-xl border-2 border-dashed border-accent bg-surface/90">
      <Upload className="size-6! text-accent" />
      <p className="text-lg font-semibold">Drop files, folders or a zip</p>
      <p className="text-muted">They are read in this browser, and replace nothing.</p>
    </div>
  );
}

function openedText({ name, files, unreadable }: OpenedFiles): string {
  const [fault] = unreadable;
  const news = `Made a new workspace of ${name ? quote(name) : count(files.length, 'file')}. It is a copy, kept in this browser.`;
  if (!fault) return news;
  return `${news} ${count(unreadable.length, 'file')} could not be read. ${quote(fault.path)}: ${fault.reason}`;
}

export interface ImportMenuProps {
  trigger: ReactElement;
  /** Makes a workspace of a folder or a zip. Without it, everything is converted into this one. */
  onOpen?: (files: OpenedFiles) => Promise<void>;
}

/** Every way to bring files in: this menu, and dropping or pasting on the page. */
export function ImportMenu({ trigger, onOpen }: ImportMenuProps): ReactNode {
  const session = useSession();
  // Leaving a workspace that cannot be saved would lose what is in it.
  const mayLeave = useWorkspace((state) => state.save.status !== 'failed');
  const openAsWorkspace = mayLeave ? onOpen : undefined;
  const { home } = useHost();
  const [converts, setConverts] = useState(false);
  const open = useImportMenuOpen();
  const [pasting, setPasting] = useState(false);
  const [job, setJob] = useState<ImportJob>();

  const finish = async (finished: ImportJob): Promise<void> => {
    const { roles, step } = await finished.apply();
    setJob(undefined);
    if (step) notifyStep(session, step, `Added ${count(roles, 'role')}.`);
  };
  const close = (): void => {
    job?.cancel();
    setJob(undefined);
  };
  const take = async (read: ImportJob, mayOpen: boolean): Promise<void> => {
    const opened = mayOpen && read.holdsFolder ? await read.asTheyAre() : undefined;
    if (openAsWorkspace && opened?.files.length) {
      await openAsWorkspace(opened);
      setJob(undefined);
      return notify(openedText(opened));
    }
    const plan = await read.plan();
    if (plan) return needsReview(plan) ? read.store.setState({ plan }) : finish(read);
  };
  const offer = (files: Parameters<Offer>[0], mayOpen: boolean = true): void => {
    job?.cancel();
    const next = new ImportJob(session);
    setJob(next);
    next
      .read(files)
      .then((isRead) => (isRead ? take(next, mayOpen && openAsWorkspace !== undefined) : undefined))
      .catch((error: unknown) => {
        setJob(undefined);
        notifyError(error);
      });
  };
  const compare = async (read: ImportJob): Promise<void> => {
    await compareWithFiles(session, read);
    close();
  };
  const { inputs, pickFiles, pickFolder } = useFilePickers((files) => offer(files, !converts));
  const pick = (picker: () => void, toConvert: boolean) => (): void => {
    setConverts(toConvert);
    picker();
  };
  // The Compare dialog takes what is dropped while it is open.
  const hovering = usePageIntake(
    offer,
    useDialog((dialog) => dialog.open !== 'compare'),
  );

  return (
    <>
      <Menu trigger={trigger} open={open} onOpenChange={setImportMenuOpen}>
        {mayLeave && canPickFolder() && (
          <>
            <MenuHeading>Edit a repository in place</MenuHeading>
            <MenuItem icon={FolderPen} onSelect={() => attempt(() => goToPickedFolder(home))}>
              Open a folder…
            </MenuItem>
            <MenuSeparator />
          </>
        )}
        {openAsWorkspace && (
          <>
            <MenuHeading>Open a copy, as a new workspace</MenuHeading>
            <MenuItem icon={FolderOpen} onSelect={pick(pickFolder, false)}>
              A repository’s folder…
            </MenuItem>
            <MenuItem icon={FileArchive} onSelect={pick(pickFiles, false)}>
              A repository’s zip…
            </MenuItem>
            <MenuSeparator />
          </>
        )}
        <MenuHeading>Convert to OSSA, into this workspace</MenuHeading>
        <MenuItem icon={FileUp} onSelect={pick(pickFiles, true)}>
          Files or a zip…
        </MenuItem>
        <MenuItem icon={FolderUp} onSelect={pick(pickFolder, true)}>
          A folder…
        </MenuItem>
        <MenuItem icon={ClipboardPaste} onSelect={() => setPasting(true)}>
          Paste text…
        </MenuItem>
      </Menu>
      {inputs}
      {hovering && <DropHint />}
      {pasting && (
        <PasteDialog
          onPaste={(text) => offer(pastedText(text))}
          onClose={() => setPasting(false)}
        />
      )}
      {job && (
        <ImportDialog
          job={job}
          onApply={() => attempt(() => finish(job))}
          onCompare={() => attempt(() => compare(job))}
          onClose={close}
        />
      )}
    </>
  );
}
