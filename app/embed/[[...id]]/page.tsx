import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EmbeddedView } from '@/components/workbench/embedded-view';

export const metadata: Metadata = { title: 'Shared roles · Rolesmith' };

export default function EmbedPage(): ReactNode {
  return <EmbeddedView />;
}
