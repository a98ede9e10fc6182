import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@/components/ui/tokens.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Home } from '@/components/workbench/home';
import { SharedView } from '@/components/workbench/shared-view';
import { onDemand } from '@/components/ui/on-demand';
import { CATALOGUE_FILE } from '@/lib/links/link';
import type { Host } from '@/lib/session/host';

const EmbeddedView = onDemand(
  async () => (await import('@/components/workbench/embedded-view')).EmbeddedView,
);

const element = document.getElementById('page');
const { page, root = '', home = '' } = element?.dataset ?? {};
const host: Host = {
  root: new URL(root, location.href).href,
  home: new URL(home, location.href).href,
};

// Every file server finds the top page, so that is where this site's own links lead.
const holdsLink = (): boolean => /^#v\d/.test(location.hash);

function pageToShow(): ReactNode {
  if (page === 'embed') return <EmbeddedView host={host} />;
  if (page === 'share' || holdsLink()) return <SharedView host={host} />;
  if (page === 'catalogue')
    return <SharedView host={host} catalogue={host.root + CATALOGUE_FILE} />;
  return <Home host={host} />;
}

if (element) {
  const app = createRoot(element);
  const heldLink = holdsLink();
  app.render(pageToShow());
  // A link that is pasted over the designer's address loads no new page.
  addEventListener('hashchange', () => holdsLink() !== heldLink && location.reload());
}
