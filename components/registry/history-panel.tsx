import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { VersionView } from '@/lib/server/registry/version-view';
import { pageOf } from '@/lib/api-client/registry/releases';
import { Badge } from '../ui/badge';
import { Panel, TEXT_LINK, GainsAccessBadge } from './parts';

// The server does not know the reader's time zone.
const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

export function HistoryPanel({
  view: { entry, history, latest },
}: {
  view: VersionView;
}): ReactNode {
  return (
    <Panel title="History">
      <ol className="max-h-96 divide-y overflow-auto">
        {history.map(({ version, publishedAt, widenings }) => {
          const isShown = version === entry.version;
          const comparison = `${pageOf(entry)}?against=${encodeURIComponent(version)}#changes`;
          return (
            <li
              key={version}
              className={clsx('flex items-center gap-2 pr-3', isShown && 'bg-accent-soft')}
            >
              <a
                href={pageOf({ name: entry.name, version })}
                aria-current={isShown ? 'page' : undefined}
                className="group min-w-0 flex-1 px-3 py-1.5"
              >
                <span className="flex items-center gap-1.5">
                  <span className="truncate font-mono text-sm font-medium group-hover:underline">
                    {version}
                  </span>
                  {version === latest && <Badge>Latest</Badge>}
                  {widenings > 0 && <GainsAccessBadge />}
                </span>
                <time dateTime={publishedAt} title={publishedAt} className="text-sm text-muted">
                  {DAY.format(new Date(publishedAt))}
                </time>
              </a>
              {!isShown && (
                <a
                  href={comparison}
                  aria-label={`Compare with ${version}`}
                  className={clsx('py-1 text-sm', TEXT_LINK)}
                >
                  Compare
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
