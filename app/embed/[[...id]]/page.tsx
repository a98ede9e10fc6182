import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { serverHost } from '@/app/server-host';
import { EmbeddedView } from '@/components/workbench/embedded-view';

export const metadata: Metadata = { title: 'Shared roles · Rolesmith' };

export default function EmbedPage(): ReactNode {
  return <EmbeddedView host={serverHost()} />;
}
