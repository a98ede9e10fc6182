import clsx from 'clsx';
import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import { digitsOf } from '@/lib/core/document/wording';
import type { ClientOverview } from '@/lib/core/review/overview';
import { useSession } from '@/lib/session/context';
import { ITEM_KIND_IDS, ITEM_KINDS } from '@/lib/drawing/item-kinds';
import { RoleSearchPopover } from '../ui/role-search';
import { Card, openItem } from '../ui/cards';

interface ClientsTableProps {
  clients: readonly ClientOverview[];
  chosen?: string;
  onChoose: (client: string) => void;
}

const CELL = 'h-9 w-full px-3 text-right tabular-nums';

/** What each client loads. A number opens the list of its items. */
export function ClientsTable({ clients, chosen, onChoose }: ClientsTableProps): ReactNode {
  const session = useSession();
  const kinds = ITEM_KIND_IDS.filter((kind) => clients.some(({ items }) => items[kind]));
  const note =
    'What each client loads when it is started here, from its own folders and from those of others.';

  return (
    <Card title="Clients" note={note}>
      <div className="overflow-x-auto">
        <table className="w-full whitespace-nowrap">
          <thead className="text-sm text-muted">
            <tr className="*:px-3 *:pb-1 *:text-right *:font-normal">
              <th className="pl-4! text-left!">Client</th>
              {kinds.map((kind) => (
                <th key={kind}>{ITEM_KINDS[kind].many}</th>
              ))}
              <th className="pr-4!">Tokens at the start</th>
            </tr>
          </thead>
          <tbody>
            {clients.map(({ client, hasOwnFiles, items, startTokens }) => {
              const label = clientById(client)?.label ?? client;
              return (
                <tr
                  key={client}
                  className={clsx('border-t', client === chosen && 'bg-accent-soft')}
                >
                  <th scope="row" className="p-0 text-left font-normal">
                    <button
                      type="button"
                      aria-pressed={client === chosen}
                      onClick={() => onChoose(client)}
                      className="h-9 w-full px-4 text-left hover:text-accent"
                    >
                      <span className={clsx(hasOwnFiles && 'font-medium')}>{label}</span>
                      {!hasOwnFiles && (
                        <span className="ml-2 text-xs text-muted">no files of its own</span>
                      )}
                    </button>
                  </th>
                  {kinds.map((kind) => (
                    <td key={kind} className="p-0">
                      {items[kind] ? (
                        <ItemsMenu
                          label={`${ITEM_KINDS[kind].many} of ${label}`}
                          ids={items[kind]}
                          onPick={(id) => openItem(session, id)}
                        />
                      ) : (
                        <span className="block px-3 text-right text-muted">–</span>
                      )}
                    </td>
                  ))}
                  <td className="p-0">
                    <button
                      type="button"
                      onClick={() => onChoose(client)}
                      className={clsx(CELL, 'pr-4 hover:text-accent')}
                    >
                      {digitsOf(startTokens)}
                    </button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Card>
  );
}

interface ItemsMenuProps {
  label: string;
  ids: readonly string[];
  onPick: (id: string) => void;
}

function ItemsMenu({ label, ids, onPick }: ItemsMenuProps): ReactNode {
  const trigger = (
    <button
      type="button"
      aria-label={`${ids.length} ${label}`}
      className={clsx(CELL, 'font-medium hover:text-accent')}
    >
      {digitsOf(ids.length)}
    </button>
  );
  return (
    <RoleSearchPopover
      trigger={trigger}
      label={`Find among ${label}`}
      among={ids}
      onPick={({ id }) => onPick(id)}
    />
  );
}
