import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RegistryBar } from '@/components/registry/registry-bar';
import { RegistryFrame } from '@/components/workbench/registry-frame';
import { visitorStanding } from '@/lib/server/registry/visit';

export const metadata: Metadata = {
  title: 'Registry · Rolesmith',
  description: 'A team’s published roles for AI agents.',
};

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { access, hasToken } = await visitorStanding();
  return (
    <RegistryFrame bar={<RegistryBar signedIn={hasToken && access === 'publish'} />}>
      {children}
    </RegistryFrame>
  );
}
