import { Grid3x3, SearchX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { sortRows, type Sort } from '@/lib/core/review/permissions/sort';
import type { Matrix, MatrixQuery } from '@/lib/core/review/permissions/types';
import { useSession, useWorkspace } from '@/lib/session/context';
import { EmptyState, Notice } from '../ui/notice';
import { matchesWords } from '../ui/search-list';
import { SelectionBar } from '../ui/selection';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';
import { CallAnswers } from './call-answers';
import { CallBar } from './call-bar';
import { Legend } from './marks';
import { MatrixBody } from './matrix-body';
import { MatrixToolbar } from './matrix-toolbar';
import { summaryOf } from './summary';

function arranged(matrix: Matrix, filter: string, sort: Sort): Matrix {
  const rows = matrix.rows.filter(({ name }) => matchesWords(name, filter));
  return { ...matrix, rows: sortRows(rows, matrix.columns, sort) };
}

/** Who can do what: every role against the tools. */
export function PermissionsView(): ReactNode {
  const session = useSession();

  const analysed = useRested(useWorkspace((state) => state.analysed));
  const [query, setQuery] = useState<MatrixQuery>({ delegated: true, allTools: false });
  const [filter, setFilter] = useState('');
  const [typed, setTyped] = useState('');
  const call = useRested(typed.trim());
  const [sort, setSort] = useState<Sort>({ reversed: false });
  const sortBy = useCallback((tool: string | undefined) => {
    setSort((before) => ({ tool, reversed: before.tool === tool && !before.reversed }));
  }, []);

  const ask = useCallback(
    async () => analysed && session.ask((engine) => engine.permissions(query)),
    [session, analysed, query],
  );
  const { result, error, pending } = useAnswer(ask);
  const matrix = useMemo(() => result && arranged(result, filter, sort), [result, filter, sort]);
  const summary = useMemo(() => result && summaryOf(result), [result]);

  return (
    <section
      aria-label="Permissions"
      aria-busy={pending}
      className="group/matrix @container flex min-h-0 flex-1 flex-col"
    >
      {error !== undefined && (
        <Notice severity="error" banner>
          {error}
        </Notice>
      )}
      {!matrix && error === undefined && <EmptyState icon={Grid3x3} title="Working it out…" />}
      {matrix && (
        <CallBar
          typed={typed}
          onTyped={setTyped}
          clients={matrix.clients}
          query={query}
          onQuery={setQuery}
        />
      )}
      {matrix && call !== '' && (
        <div className="flex min-h-0 flex-1 flex-col pt-2">
          <CallAnswers typed={call} client={query.client} analysed={analysed} />
        </div>
      )}
      {matrix && call === '' && (
        <>
          <MatrixToolbar
            matrix={matrix}
            query={query}
            onQuery={setQuery}
            filter={filter}
            onFilter={setFilter}
          />
          <p role="status" className="shrink-0 border-b px-3 pb-1.5 text-sm text-muted">
            {summary}
            {filter.trim() && ` · ${matrix.rows.length.toLocaleString('en')} shown`}
          </p>
          {matrix.rows.length > 0 ? (
            <MatrixBody matrix={matrix} sort={sort} onSort={sortBy} />
          ) : (
            <EmptyState icon={SearchX} title={filter.trim() ? 'No role matches' : 'Nobody'} />
          )}
          <SelectionBar />
          {/* In a narrow pane, a cell's details need the room. */}
          <div className="shrink-0 @max-2xl:group-has-[section]/matrix:hidden">
            <Legend />
          </div>
        </>
      )}
    </section>
  );
}
