import type { ReactNode } from 'react';
import { Home } from '@/components/workbench/home';
import { serverHost } from './server-host';

export default function DesignerPage(): ReactNode {
  return <Home host={serverHost()} />;
}
