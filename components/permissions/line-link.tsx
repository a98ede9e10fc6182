import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Origin } from '@/lib/core/resolve/merge';
import { useSession } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { Button } from '../ui/button';

/** Leads to a line of a role, and uncovers the text if the matrix fills the window. */
export function LineLink({ origin: { id, name, path, line } }: { origin: Origin }): ReactNode {
  const session = useSession();
  const follow = (): void => {
    usePreferences.setState({ maximised: undefined, phonePane: 'text' });
    session.reveal({
      id,
      path,
      position: line === undefined ? undefined : { line, column: 1 },
      source: 'link',
    });
  };
  return (
    <Button
      small
      variant="link"
      aria-label={`Show the line in ${name}`}
      className="max-w-44"
      onClick={follow}
    >
      <span className="truncate">{name}</span>
      <ArrowUpRight className="size-3!" />
    </Button>
  );
}
