import { useCallback, useState, type ReactNode } from 'react';
import { groupBy } from '@/lib/core/document/grouping';
import { count } from '@/lib/core/document/wording';
import type { ItemKind } from '@/lib/core/formats/format';
import { useSession, useWorkspace } from '@/lib/session/context';
import { isCounted } from '@/lib/session/state';
import { ITEM_KIND_IDS } from '@/lib/drawing/item-kinds';
import { LeftOutButton } from '../ui/left-out-button';
import { Notice } from '../ui/notice';
import { useAnswer } from '../ui/use-answer';
import { AccessCard } from './access-card';
import { ClientsTable } from './clients-table';
import { ProblemsCard } from './problems-card';
import { StartCard } from './start-card';
import { UnusedCard } from './unused-card';

const NOUNS: Partial<Record<ItemKind, string>> = {
  instructions: 'instruction file',
  settings: 'settings file',
};

function Contents(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const name = useWorkspace((state) => state.name);
  const byKind = groupBy(roles.filter(isCounted), ({ item }) => item);
  const amounts = ITEM_KIND_IDS.flatMap((kind) => {
    const { length } = byKind.get(kind) ?? [];
    return length > 0 ? count(length, NOUNS[kind] ?? kind) : [];
  });
  return (
    <div className="flex items-end justify-between gap-2">
      <div className="min-w-0">
        <h2 className="truncate text-lg font-semibold">{name}</h2>
        <p className="text-muted">{amounts.join(' · ')}</p>
      </div>
      <LeftOutButton />
    </div>
  );
}

/** The first screen of a repository. Everything on it leads to its item. */
export function OverviewView(): ReactNode {
  const session = useSession();
  const roles = useWorkspace((state) => (state.analysed ? state.roles : undefined));
  const { result, error } = useAnswer(
    useCallback(async () => roles && session.ask((engine) => engine.overview()), [session, roles]),
  );
  const [client, setClient] = useState<string>();
  if (error) return <Notice severity="error">{error}</Notice>;
  if (!result) return null;

  const chosen = result.clients.find((one) => one.client === client) ?? result.clients[0];
  return (
    <section aria-label="Overview" className="h-full overflow-auto bg-canvas">
      <div className="mx-auto flex max-w-6xl flex-col gap-4 p-6 max-sm:p-3">
        <Contents />
        {chosen && (
          <ClientsTable clients={result.clients} chosen={chosen.client} onChoose={setClient} />
        )}
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <div className="flex min-w-0 flex-col gap-4">
            <ProblemsCard />
            <AccessCard />
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {chosen && <StartCard overview={chosen} />}
            <UnusedCard {...result} />
          </div>
        </div>
      </div>
    </section>
  );
}
