'use client';

import type { ReactNode } from 'react';

/** The app's bundler copies the file as it is. */
export const MONACO_ADDRESS: string = new URL('./generated/monaco.js', import.meta.url).href;

/** Has the browser get Monaco ready, without running it. A narrow screen starts without the editor. */
export function MonacoPreload(): ReactNode {
  return (
    <link
      rel="modulepreload"
      href={MONACO_ADDRESS}
      media="(min-width: 960px)"
      fetchPriority="low"
    />
  );
}
