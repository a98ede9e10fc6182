import type { ReactNode } from 'react';
import { baseName } from '@/lib/core/document/file-path';
import { groupBy } from '@/lib/core/document/grouping';
import { count } from '@/lib/core/document/wording';
import { edgeLabel } from '@/lib/core/review/graph/build-graph';
import type { ReferenceLine } from '@/lib/core/review/references';
import { useSession } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { KindIcon } from './badge';

interface ReferenceListProps {
  label: string;
  lines: readonly ReferenceLine[];
  /** Hears that the user has gone to one of them. */
  onLeave?: () => void;
}

const MOST_PLACES = 3;

function howOf({ type, isRule }: ReferenceLine): string {
  return isRule ? 'in a rule' : edgeLabel({ type, override: false });
}

/** The lines that name one item, each a way to its place in the text. */
export function ReferenceLines({ lines, onLeave }: Omit<ReferenceListProps, 'label'>): ReactNode {
  const session = useSession();
  const reveal = ({ id, path, line }: ReferenceLine): void => {
    onLeave?.();
    usePreferences.setState({ phonePane: 'text', maximised: undefined });
    session.reveal({ id, path, position: { line, column: 1 }, source: 'link' });
  };
  return (
    <>
      {lines.slice(0, MOST_PLACES).map((line, place) => (
        <button
          key={place}
          type="button"
          title={`${line.file}:${line.line}`}
          onClick={() => reveal(line)}
          className="block min-h-6 w-full rounded-sm py-0.5 pr-1 pl-5 text-left text-xs text-muted hover:bg-hover"
        >
          <span className="line-clamp-3 wrap-anywhere">
            <span className="mr-2 font-mono text-accent">
              {baseName(line.file)}:{line.line}
            </span>
            {line.text}
          </span>
        </button>
      ))}
      {lines.length > MOST_PLACES && (
        <p className="pl-5 text-xs text-muted">
          and {count(lines.length - MOST_PLACES, 'more place')}
        </p>
      )}
    </>
  );
}

/** The items at the other end of some references, each with the lines that say so. */
export function ReferenceList({ label, lines, onLeave }: ReferenceListProps): ReactNode {
  const session = useSession();
  const groups = [...groupBy(lines, ({ other }) => other.id ?? other.name).values()];
  const open = (id: string): void => {
    onLeave?.();
    session.open(id);
  };

  return (
    <ul aria-label={label} className="flex flex-col gap-2">
      {groups.map((group, index) => {
        const { id, name, kind } = group[0]?.other ?? { name: '' };
        return (
          <li key={index} className="min-w-0">
            <div className="flex items-center gap-1.5">
              <KindIcon kind={kind} />
              {id === undefined ? (
                <span className="truncate text-warning">{name} (missing)</span>
              ) : (
                <button
                  type="button"
                  onClick={() => open(id)}
                  className="min-h-6 min-w-0 truncate font-medium hover:text-accent"
                >
                  {name}
                </button>
              )}
              <span className="ml-auto shrink-0 text-xs text-muted">
                {[...new Set(group.map(howOf))].join(', ')}
              </span>
            </div>
            <ReferenceLines lines={group} onLeave={onLeave} />
          </li>
        );
      })}
    </ul>
  );
}
