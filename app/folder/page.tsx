import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { FolderDesigner } from '@/components/workbench/folder-designer';
import { exportTargets, exportWorkspace, validateWorkspace } from '../actions';

export const metadata: Metadata = { title: 'Folder · Rolesmith' };

export default function FolderPage(): ReactNode {
  return <FolderDesigner actions={{ validateWorkspace, exportWorkspace, exportTargets }} />;
}
