'use client';

import { FileDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { safeName } from '@/lib/core/document/file-path';
import type { ShareRequest } from '@/lib/links/collect';
import { useSession } from '@/lib/session/context';
import { Session } from '@/lib/session/session';
import { Button } from '../ui/button';
import { elkWorker } from '../ui/elk-worker';
import { saveFile } from '../ui/save-file';
import { attempt } from '../ui/toasts';

async function savePage(session: Session, request: ShareRequest): Promise<void> {
  const [report, { reportPage }] = await Promise.all([
    session.ask((engine) => engine.report(request)),
    import('@/lib/report/report-page'),
  ]);
  const bytes = new TextEncoder().encode(await reportPage(elkWorker(), report));
  saveFile({ fileName: `${safeName(report.name)}.html`, mediaType: 'text/html', bytes });
}

export function PageSection({
  request,
  isMain,
}: {
  request?: ShareRequest;
  isMain: boolean;
}): ReactNode {
  const session = useSession();
  const [isSaving, setIsSaving] = useState(false);
  const save = (chosen: ShareRequest): Promise<void> => {
    setIsSaving(true);
    return savePage(session, chosen).finally(() => setIsSaving(false));
  };
  return (
    <section aria-label="As a page" className="flex items-center gap-3 border-t pt-3">
      <p className="flex-1 text-sm text-muted">
        One HTML file that opens anywhere, also offline, with the map, the permissions and the text.
      </p>
      <Button
        variant={isMain ? 'primary' : 'outline'}
        icon={FileDown}
        disabled={!request || isSaving}
        onClick={() => attempt(() => request && save(request))}
      >
        {isSaving ? 'Saving…' : 'Save as a page'}
      </Button>
    </section>
  );
}
