'use client';

import { Eye, Save } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useSession } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import type { ServerActions } from '@/lib/store/server-or-browser';
import { saveCopy } from '@/lib/store/shared-session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { attempt } from '../ui/toasts';
import { OpenedLink } from './opened-link';
import { ExportButton, TopBar } from './top-bar';
import { Workbench } from './workbench';

function SharedBar(): ReactNode {
  const session = useSession();
  const router = useRouter();
  const [saving, setSaving] = useState(false);
  const save = async (): Promise<void> => {
    setSaving(true);
    await saveCopy(session).catch((error: unknown) => {
      setSaving(false);
      throw error;
    });
    router.push('/');
  };
  const place = <span className="truncate font-medium">{session.state.name}</span>;
  const status = (
    <Badge>
      <Eye />
      <span className="max-sm:sr-only">Shared, read-only</span>
    </Badge>
  );
  return (
    <TopBar place={place} status={status}>
      <ExportButton />
      <Button variant="primary" icon={Save} disabled={saving} onClick={() => attempt(save)}>
        Save a copy
      </Button>
    </TopBar>
  );
}

/** The roles behind a link, read-only. */
export function SharedView({ actions }: { actions: ServerActions }): ReactNode {
  useEffect(() => void usePreferences.setState({ phonePane: 'form' }), []);
  return (
    <OpenedLink>
      <SharedBar />
      <Workbench actions={actions} />
    </OpenedLink>
  );
}
