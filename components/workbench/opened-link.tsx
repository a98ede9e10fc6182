import { Unlink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SessionContext } from '@/lib/store/context';
import { closeLink, createLinkStore, openLink } from '@/lib/store/shared-session';
import { LinkButton } from '../ui/link-button';
import { EmptyState } from '../ui/notice';
import { AppFrame } from './app-frame';

function BrokenLink({ reason, embedded }: { reason: string; embedded?: boolean }): ReactNode {
  return (
    <main className="flex-1">
      <h1 className="sr-only">Rolesmith</h1>
      <EmptyState icon={Unlink} title="This link cannot be opened">
        <p role="alert">{reason}</p>
        <LinkButton href="/" target={embedded ? '_blank' : undefined}>
          Open the designer
        </LinkButton>
      </EmptyState>
    </main>
  );
}

/** Gives its children a read-only session with the roles behind the page's address. */
export function OpenedLink({
  embedded,
  children,
}: {
  embedded?: boolean;
  children: ReactNode;
}): ReactNode {
  const [store] = useState(createLinkStore);
  const { address, running, failure } = useStore(store);
  useEffect(() => {
    const open = (): void => void openLink(store, location.href);
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      closeLink(store);
    };
  }, [store]);

  return (
    <AppFrame>
      {failure && <BrokenLink reason={failure} embedded={embedded} />}
      {running && (
        <SessionContext key={address} value={running.session}>
          {children}
        </SessionContext>
      )}
    </AppFrame>
  );
}
