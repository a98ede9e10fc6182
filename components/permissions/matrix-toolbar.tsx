import { Download } from 'lucide-react';
import { useCallback, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { safeName } from '@/lib/core/document/file-path';
import { matrixCsv } from '@/lib/core/review/permissions/csv';
import type { Matrix, MatrixQuery, Question } from '@/lib/core/review/permissions/types';
import { useSession } from '@/lib/session/context';
import { IconButton } from '../ui/button';
import { FilterInput } from '../ui/filter-input';
import { saveFile } from '../ui/save-file';
import { ClientSelect } from './call-bar';
import { QuestionSelect } from './question-select';

interface MatrixToolbarProps {
  /** As it is shown: filtered and sorted. */
  matrix: Matrix;
  query: MatrixQuery;
  onQuery: Dispatch<SetStateAction<MatrixQuery>>;
  filter: string;
  onFilter: (filter: string) => void;
}

const SWITCHES = [
  ['delegated', 'Include agents they can call'],
  ['allTools', 'All tools'],
] as const;

// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK = '\uFEFF';

export function MatrixToolbar(props: MatrixToolbarProps): ReactNode {
  const { matrix, query, onQuery, filter, onFilter } = props;
  const session = useSession();
  const onQuestion = useCallback(
    (question: Question | undefined) => onQuery((before) => ({ ...before, question })),
    [onQuery],
  );
  const save = (): void =>
    saveFile({
      fileName: safeName(`${session.state.name} permissions.csv`),
      mediaType: 'text/csv',
      bytes: new TextEncoder().encode(BYTE_ORDER_MARK + matrixCsv(matrix)),
    });

  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-4 gap-y-1 px-3 pt-2 pb-1">
      <div className="flex max-w-140 min-w-0 flex-[1_1_24rem] gap-1.5">
        <QuestionSelect question={query.question} tools={matrix.tools} onChange={onQuestion} />
        <FilterInput
          label="Filter the matrix by role"
          placeholder="Filter roles"
          value={filter}
          onChange={onFilter}
          className="flex-2"
        />
      </div>
      <div className="flex min-w-0 flex-auto items-center gap-3 text-sm">
        {matrix.clients.length > 1 && (
          <ClientSelect
            label="Compare with a client"
            none="Compare with…"
            lead="Beside"
            clients={matrix.clients.filter((client) => client !== query.client)}
            value={query.versus}
            onChange={(versus) => onQuery({ ...query, versus })}
          />
        )}
        {SWITCHES.map(([key, label]) => (
          <label key={key} className="flex h-6 items-center gap-1.5 whitespace-nowrap">
            <input
              type="checkbox"
              checked={query[key]}
              onChange={(event) => onQuery({ ...query, [key]: event.target.checked })}
            />
            {label}
            {key === 'allTools' && <span className="text-muted">{matrix.tools.length}</span>}
          </label>
        ))}
        <IconButton icon={Download} label="Save CSV" className="-mr-1.5 ml-auto" onClick={save} />
      </div>
    </div>
  );
}
