import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SharedView } from '@/components/workbench/shared-view';
import { exportTargets, exportWorkspace, validateWorkspace } from '../actions';

export const metadata: Metadata = { title: 'Shared roles · Rolesmith' };

export default function SharePage(): ReactNode {
  return <SharedView actions={{ validateWorkspace, exportWorkspace, exportTargets }} />;
}
