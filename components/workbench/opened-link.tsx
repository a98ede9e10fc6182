import { Unlink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SessionContext } from '@/lib/session/context';
import { useHost, type Host } from '@/lib/session/host';
import { closeLink, createLinkStore, openCatalogue, openLink } from '@/lib/session/link-page';
import { LinkButton } from '../ui/link-button';
import { EmptyState } from '../ui/notice';
import { AppFrame } from './app-frame';

function BrokenLink({ reason, embedded }: { reason: string; embedded?: boolean }): ReactNode {
  const { home } = useHost();
  return (
    <main className="flex-1">
      <h1 className="sr-only">Rolesmith</h1>
      <EmptyState icon={Unlink} title="This link cannot be opened">
        <p role="alert">{reason}</p>
        <LinkButton href={home} target={embedded ? '_blank' : undefined}>
          Open the designer
        </LinkButton>
      </EmptyState>
    </main>
  );
}

interface OpenedLinkProps {
  host: Host;
  embedded?: boolean;
  /** The address of a file to open, instead of the link in the page's own. */
  catalogue?: string;
  children: ReactNode;
}

/** Gives its children a read-only session with the items behind the page's address. */
export function OpenedLink({ host, embedded, catalogue, children }: OpenedLinkProps): ReactNode {
  const [store] = useState(createLinkStore);
  const { address, running, failure } = useStore(store);
  useEffect(() => {
    const open = (): void =>
      void (catalogue === undefined
        ? openLink(store, location.href)
        : openCatalogue(store, catalogue));
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      closeLink(store);
    };
  }, [store, catalogue]);

  return (
    <AppFrame host={host}>
      {failure && <BrokenLink reason={failure} embedded={embedded} />}
      {running && (
        <SessionContext key={address} value={running.session}>
          {children}
        </SessionContext>
      )}
    </AppFrame>
  );
}
