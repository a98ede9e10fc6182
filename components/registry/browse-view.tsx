import { Library, SearchX, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import type { Card } from '@/lib/server/registry/card';
import type { Query, Results } from '@/lib/server/registry/search';
import { pageOf } from '@/lib/api-client/registry/releases';
import { Badge, KindIcon } from '../ui/badge';
import { LinkButton } from '../ui/link-button';
import { Message } from '../ui/message';
import { EmptyState } from '../ui/notice';
import { Panel, TEXT_LINK } from './parts';
import { RoleBadges } from './role-badges';
import { searchAddress } from './search-address';
import { SearchForm } from './search-form';
import { toolsSentence } from './tools-sentence';

const MOST_LABELS = 3;

function RoleRow({ card }: { card: Card }): ReactNode {
  return (
    <a
      href={pageOf(card)}
      className="grid gap-x-6 gap-y-1 px-3 py-2.5 hover:bg-canvas md:grid-cols-[minmax(0,1fr)_18rem] md:items-center"
    >
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 overflow-hidden">
          <KindIcon kind={card.kind} />
          <span className="max-w-[80%] truncate font-semibold">{card.name}</span>
          <span className="font-mono text-sm text-muted">{card.version}</span>
          <RoleBadges card={card} />
          {card.labels.slice(0, MOST_LABELS).map((label, index) => (
            <Badge key={index}>{label}</Badge>
          ))}
        </div>
        <p className="truncate pl-5.5 text-muted">{card.description}</p>
      </div>
      <p className="flex min-w-0 items-center gap-1.5 text-sm text-muted max-md:pl-5.5">
        <Wrench />
        <span className="truncate">{toolsSentence(card.limits)}</span>
      </p>
    </a>
  );
}

function Pager({ query, results: { page, pages } }: { query: Query; results: Results }): ReactNode {
  if (pages < 2) return null;
  const to = (other: number): string => searchAddress({ ...query, page: Math.min(other, pages) });
  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-2">
      <span className="mr-auto text-sm text-muted">
        Page {page} of {pages}
      </span>
      {page > 1 && <LinkButton href={to(page - 1)}>Previous</LinkButton>}
      {page < pages && <LinkButton href={to(page + 1)}>Next</LinkButton>}
    </nav>
  );
}

interface BrowseViewProps {
  query: Query;
  results: Results;
  server: string;
}

export function BrowseView({ query, results, server }: BrowseViewProps): ReactNode {
  const all = searchAddress({});
  const isNarrowed = searchAddress(query) !== all;
  const showAll = isNarrowed && (
    <a href={all} className={`text-sm ${TEXT_LINK}`}>
      Show all
    </a>
  );
  const nothing = isNarrowed ? (
    <EmptyState icon={SearchX} title="No role matches">
      A role must match every field that is filled in.
    </EmptyState>
  ) : (
    <EmptyState icon={Library} title="Nothing is published yet">
      <p>
        <Message
          text={`In the designer, choose “Publish to the registry” from the menu beside the logo, or run \`rolesmith publish PATH --server ${server}\`.`}
        />
      </p>
    </EmptyState>
  );
  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-4 px-4 py-6">
      <div>
        <h1 className="text-lg font-semibold">Published roles</h1>
        <p className="text-muted">A version never changes, and neither does what it inherits.</p>
      </div>
      <SearchForm query={query} />
      <Panel title={count(results.total, 'role')} aside={showAll}>
        {results.roles.length === 0 ? (
          <div className="py-12">{nothing}</div>
        ) : (
          <ul className="divide-y">
            {results.roles.map((card) => (
              <li key={card.name}>
                <RoleRow card={card} />
              </li>
            ))}
          </ul>
        )}
      </Panel>
      <Pager query={query} results={results} />
    </div>
  );
}
