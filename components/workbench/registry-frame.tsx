'use client';

import type { ReactNode } from 'react';
import { AppFrame } from './app-frame';

/** Gives the registry's server-rendered pages the theme that was chosen in the designer. */
export function RegistryFrame({
  bar,
  children,
}: {
  bar: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <AppFrame host={{ root: '/', home: '/' }}>
      {bar}
      <main className="relative min-h-0 flex-1 overflow-auto">{children}</main>
    </AppFrame>
  );
}
