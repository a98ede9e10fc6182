import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Download as Downloadable } from '@/lib/core/export/download';
import type { CheckedExport } from '@/lib/session/server-or-browser';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';
import type { Answer } from '../ui/use-answer';

const WHERE = {
  server: 'Checked and built by the server.',
  'no-server': 'Checked and built by this browser.',
  unreachable: 'The server did not answer, so this browser checked and built it.',
  'too-large': 'Too large for the server, so this browser checked and built it.',
};

interface ExportLayoutProps {
  status: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

export function ExportLayout({ status, footer, children }: ExportLayoutProps): ReactNode {
  return (
    <>
      <div className="flex min-h-0 flex-col gap-3 overflow-auto px-5 pb-4">{children}</div>
      <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 border-t px-5 py-3">
        <p role="status" className="mr-auto text-sm text-muted">
          {status}
        </p>
        {footer}
      </div>
    </>
  );
}

interface ExportFrameProps {
  answer: Answer<CheckedExport<{ download?: Downloadable }>>;
  /** Stands beside the Download button. */
  consent?: ReactNode;
  /** A button that takes the first place from Download. */
  mainAction?: ReactNode;
  children: ReactNode;
}

/** What both kinds of export have: their options and results above, and the download below. */
export function ExportFrame({
  answer: { result: checked, error, pending },
  consent,
  mainAction,
  children,
}: ExportFrameProps): ReactNode {
  const download = pending ? undefined : checked?.result.download;
  const status = pending ? 'Checking…' : checked && WHERE[checked.fallback ?? 'server'];
  const footer = (
    <>
      {consent}
      <div className="flex gap-2">
        <Button
          variant={mainAction ? 'outline' : 'primary'}
          icon={Download}
          disabled={!download}
          onClick={() => download && saveFile(download)}
        >
          Download
        </Button>
        {mainAction}
      </div>
    </>
  );
  return (
    <ExportLayout status={status} footer={footer}>
      {error && <Notice severity="error">{error}</Notice>}
      {children}
    </ExportLayout>
  );
}
