import { ClipboardPaste, FileUp, FolderUp, Upload } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { compareWithFiles } from '@/lib/store/comparison';
import { useSession } from '@/lib/store/context';
import { useDialog } from '@/lib/store/dialogs';
import { ImportJob, needsReview } from '@/lib/store/import-job';
import { setImportMenuOpen, useImportMenuOpen } from '../ui/import-menu-state';
import { Menu, MenuItem } from '../ui/menu';
import { pastedText } from '../ui/offered-files';
import { attempt, notifyStep, notifyError } from '../ui/toasts';
import { useFilePickers } from '../ui/use-file-pickers';
import { usePageIntake, type Offer } from '../ui/use-page-intake';
import { PasteDialog } from './paste-dialog';
import { ImportDialog } from './lazy-import-dialog';

function DropHint(): ReactNode {
  return (
    <div className="pointer-events-none fixed inset-2 z-50 flex flex-col items-center justify-center gap-1 rounded-xl border-2 border-dashed border-accent bg-surface/90">
      <Upload className="size-6! text-accent" />
      <p className="text-lg font-semibold">Drop files, folders or a zip</p>
      <p className="text-muted">They are read in this browser, and replace nothing.</p>
    </div>
  );
}

/** Every way to bring files in: this menu, and dropping or pasting on the page. */
export function ImportMenu({ trigger }: { trigger: ReactElement }): ReactNode {
  const session = useSession();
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
  const offer: Offer = (files) => {
    job?.cancel();
    const next = new ImportJob(session);
    setJob(next);
    next
      .read(files)
      .then((plan) => plan && (needsReview(plan) ? next.store.setState({ plan }) : finish(next)))
      .catch((error: unknown) => {
        setJob(undefined);
        notifyError(error);
      });
  };
  const compare = async (read: ImportJob): Promise<void> => {
    await compareWithFiles(session, read);
    close();
  };
  const { inputs, pickFiles, pickFolder } = useFilePickers(offer);
  // The Compare dialog takes what is dropped while it is open.
  const hovering = usePageIntake(
    offer,
    useDialog((dialog) => dialog.open !== 'compare'),
  );

  return (
    <>
      <Menu trigger={trigger} open={open} onOpenChange={setImportMenuOpen}>
        <MenuItem icon={FileUp} onSelect={pickFiles}>
          Files or a zip…
        </MenuItem>
        <MenuItem icon={FolderUp} onSelect={pickFolder}>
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
