'use client';

import { Eye, Save, Unlink } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SessionContext } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import type { ServerActions } from '@/lib/store/server-or-browser';
import type { Session } from '@/lib/store/session';
import { createLinkStore, openLink, saveCopy } from '@/lib/store/shared-session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/notice';
import { attempt } from '../ui/toasts';
import { AppFrame } from './app-frame';
import { ExportButton, TopBar } from './top-bar';
import { Workbench } from './workbench';

function SharedBar({ session }: { session: Session }): ReactNode {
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
  const place = (
    <>
      <span className="truncate font-medium">{session.state.name}</span>
      <Badge>
        <Eye />
        <span className="max-sm:sr-only">Shared, read-only</span>
      </Badge>
    </>
  );
  return (
    <TopBar place={place}>
      <ExportButton />
      <Button variant="primary" icon={Save} disabled={saving} onClick={() => attempt(save)}>
        Save a copy
      </Button>
    </TopBar>
  );
}

function BrokenLink({ reason }: { reason: string }): ReactNode {
  return (
    <main className="flex-1">
      <h1 className="sr-only">Rolesmith</h1>
      <EmptyState icon={Unlink} title="This link cannot be opened">
        <p role="alert">{reason}</p>
        <Link href="/" prefetch={false} className="font-medium text-accent underline">
          Open the designer
        </Link>
      </EmptyState>
    </main>
  );
}

/** The roles in the address's fragment, read-only. */
export function SharedView({ actions }: { actions: ServerActions }): ReactNode {
  const [store] = useState(createLinkStore);
  const { fragment, running, failure } = useStore(store);
  useEffect(() => {
    const open = (): void => openLink(store, location.hash);
    usePreferences.setState({ phonePane: 'form' });
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      store.getState().running?.stop();
    };
  }, [store]);

  return (
    <AppFrame>
      {failure && <BrokenLink reason={failure} />}
      {running && (
        <SessionContext key={fragment} value={running.session}>
          <SharedBar session={running.session} />
          <Workbench actions={actions} />
        </SessionContext>
      )}
    </AppFrame>
  );
}
