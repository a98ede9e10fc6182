import clsx from 'clsx';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { digitsOf } from '@/lib/core/document/wording';
import { useSession, useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { Session } from '@/lib/session/session';
import { roleById } from '@/lib/session/state';
import { ClientLabel, KindIcon } from './badge';
import { Button } from './button';
import { FilePath } from './file-path';

interface CardProps {
  title: string;
  amount?: number;
  note?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, amount, note, tools, children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className="min-w-0 rounded-lg border bg-surface">
      <header className="px-4 pt-3 pb-2">
        <div className="flex min-h-6 flex-wrap items-center gap-x-2">
          <h2 className="font-semibold">{title}</h2>
          <span className="mr-auto text-muted">{amount === undefined ? '' : digitsOf(amount)}</span>
          {tools}
        </div>
        {note && <p className="text-sm text-muted">{note}</p>}
      </header>
      <div className="pb-2">{children}</div>
    </section>
  );
}

export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex items-center gap-2 px-4 py-1.5 text-muted">
      <CircleCheck className="text-good" />
      {children}
    </p>
  );
}

interface FirstRowsProps<Item> {
  items: readonly Item[];
  most?: number;
  children: (item: Item) => ReactNode;
}

/** The first few rows, and a button for the rest. */
export function FirstRows<Item>({ items, most = 8, children }: FirstRowsProps<Item>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const hasMore = items.length > most + 1;
  return (
    <>
      <ul className={clsx(showsAll && 'max-h-128 overflow-auto')}>
        {(showsAll || !hasMore ? items : items.slice(0, most)).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {hasMore && (
        <Button small variant="link" className="mt-1 ml-2.5" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${digitsOf(items.length)}`}
        </Button>
      )}
    </>
  );
}

export function openItem(session: Session, id: string): void {
  usePreferences.setState({ phonePane: 'form', maximised: undefined });
  session.open(id);
}

/** A row that opens its item. `children` stand at its end. */
export function ItemRow({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  const session = useSession();
  const role = useWorkspace((state) => roleById(state, id));
  if (!role) return null;
  return (
    <button
      type="button"
      title={role.file}
      onClick={() => openItem(session, id)}
      className="flex h-7.5 w-full items-center gap-2 px-4 text-left hover:bg-hover"
    >
      <KindIcon kind={role.kind} />
      <span className="mr-auto min-w-0">
        <FilePath path={role.name} />
      </span>
      {children ?? <ClientLabel client={role.client} />}
    </button>
  );
}
