import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { notifyError } from './toasts';

const loaders: (() => Promise<void>)[] = [];

/** Fetches the parts that are still missing, so that none needs the network when it is wanted. */
export async function loadRemainingParts(): Promise<void> {
  // A failure is reported when the part is wanted.
  for (const load of loaders) await load().catch(() => undefined);
}

function reportFailure(): void {
  notifyError(new Error('A part of the page did not load. Check the connection, and reload.'));
}

/**
 * A part whose code the first screen can do without. Unlike with `lazy`, a part that is loaded
 * appears in the same render, so no keystroke that is meant for it goes astray.
 */
export function onDemand<Props extends object>(
  fetchPart: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const usePart = create<{ Part?: ComponentType<Props> }>(() => ({}));
  const load = async (): Promise<void> => {
    if (!usePart.getState().Part) usePart.setState({ Part: await fetchPart() });
  };
  loaders.push(load);

  return function OnDemand(props: Props): ReactNode {
    const { Part } = usePart();
    useEffect(() => void load().catch(reportFailure), []);
    return Part && <Part {...props} />;
  };
}
