import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/link-button';
import { EmptyState } from '@/components/ui/notice';

export default function NotFound(): ReactNode {
  return (
    <main className="h-dvh">
      <h1 className="sr-only">Rolesmith</h1>
      <EmptyState icon={SearchX} title="There is no page at this address">
        <p>If someone sent you a link, a part of it may be missing.</p>
        <LinkButton href="/">Open the designer</LinkButton>
      </EmptyState>
    </main>
  );
}
