'use client';

import type { ReactNode } from 'react';
import { CopyButton } from '../ui/copy-button';

export function CopyText({ text }: { text: string }): ReactNode {
  return (
    <CopyButton small variant="ghost" text={text} className="-mr-1.5 noscript:hidden">
      Copy
    </CopyButton>
  );
}
