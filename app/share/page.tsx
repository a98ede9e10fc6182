import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { serverHost } from '@/app/server-host';
import { MonacoPreload } from '@/components/editor/monaco-address';
import { SharedView } from '@/components/workbench/shared-view';

export const metadata: Metadata = { title: 'Shared roles · Rolesmith' };

export default function SharePage(): ReactNode {
  return (
    <>
      <MonacoPreload />
      <SharedView host={serverHost()} />
    </>
  );
}
