'use client';

import { Eye, Save } from 'lucide-react';

import { useEffect, useState, type ReactNode } from 'react';
import { useSession } from '@/lib/session/context';
import { useHost, type Host } from '@/lib/session/host';
import { usePreferences } from '@/lib/session/preferences';
import { saveCopy } from '@/lib/session/link-page';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { attempt } from '../ui/toasts';
import { OpenedLink } from './opened-link';
import { ExportButton, TopBar } from './top-bar';
import { Workbench } from './workbench';

function SharedBar(): ReactNode {
  const session = useSession();
  const { home } = useHost();
  const [saving, setSaving] = useState(false);
  const save = async (): Promise<void> => {
    setSaving(true);
    await saveCopy(session).catch((error: unknown) => {
      setSaving(false);
      throw error;
    });
    location.assign(home);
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

/** The items behind a link, or those of a site's catalogue, read-only. */
export function SharedView({ host, catalogue }: { host: Host; catalogue?: string }): ReactNode {
  useEffect(() => void usePreferences.setState({ phonePane: 'form' }), []);
  return (
    <OpenedLink host={host} catalogue={catalogue}>
      <SharedBar />
      <Workbench />
    </OpenedLink>
  );
}
