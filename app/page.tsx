import type { ReactNode } from 'react';
import { Designer } from '@/components/workbench/designer';
import { exportTargets, exportWorkspace, validateWorkspace } from './actions';

export default function DesignerPage(): ReactNode {
  return <Designer actions={{ validateWorkspace, exportWorkspace, exportTargets }} />;
}
