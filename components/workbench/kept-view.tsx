'use client';

import { Activity, useState, type ReactNode } from 'react';

/** Made when it is first shown. From then on it keeps its state while hidden, and does no work. */
export function KeptView({
  isShown,
  children,
}: {
  isShown: boolean;
  children: ReactNode;
}): ReactNode {
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  return wasShown && <Activity mode={isShown ? 'visible' : 'hidden'}>{children}</Activity>;
}
