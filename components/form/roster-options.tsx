import type { ReactNode } from 'react';
import { Options } from '../ui/options';
import { useRoster } from '../ui/use-roster';

/** The names on the workspace's roster, as suggestions for an input. */
export function RosterOptions({
  id,
  list,
}: {
  id: string;
  list: 'identities' | 'traits';
}): ReactNode {
  const entries = useRoster()?.[list] ?? [];
  return <Options id={id} values={entries.map(({ name }) => name)} />;
}
