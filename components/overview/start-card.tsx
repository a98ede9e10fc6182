import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import { count, digitsOf } from '@/lib/core/document/wording';
import type { ClientOverview } from '@/lib/core/review/overview';
import { Card, FirstRows, ItemRow } from '../ui/cards';

/** What one client sends to the model before anyone has typed a word, the largest first. */
export function StartCard({ overview }: { overview: ClientOverview }): ReactNode {
  const { client, start, startTokens, isFromNested } = overview;
  const largest = start[0]?.tokens ?? 1;
  const scope = isFromNested ? ' with every plugin and nested project switched on' : '';
  const note = `About ${count(startTokens, 'token')}${scope}, at four bytes a token. The client’s own prompt and its servers’ tools come on top.`;

  return (
    <Card title={`What ${clientById(client)?.label ?? client} loads at the start`} note={note}>
      <FirstRows key={client} items={start}>
        {({ id, tokens, isWhole }) => (
          <ItemRow id={id}>
            {!isWhole && (
              <span className="shrink-0 text-xs text-muted max-sm:hidden">description</span>
            )}
            <span aria-hidden className="h-1.5 w-20 shrink-0 rounded-full bg-hover">
              <span
                className="block h-full min-w-1 rounded-full bg-accent"
                style={{ width: `${(100 * tokens) / largest}%` }}
              />
            </span>
            <span className="w-12 shrink-0 text-right text-sm tabular-nums">
              {digitsOf(tokens)}
            </span>
          </ItemRow>
        )}
      </FirstRows>
    </Card>
  );
}
