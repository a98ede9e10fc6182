import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { serverHost } from '@/app/server-host';
import { FolderDesigner } from '@/components/workbench/folder-designer';

export const metadata: Metadata = { title: 'Folder · Rolesmith' };

export default function FolderPage(): ReactNode {
  return <FolderDesigner host={serverHost()} />;
}
