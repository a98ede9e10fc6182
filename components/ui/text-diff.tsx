import clsx from 'clsx';
import { structuredPatch } from 'diff';
import { useMemo, type ReactNode } from 'react';

const MOST_LINES = 2000;
const STYLES: Record<string, string> = { '+': 'bg-good/12', '-': 'bg-error/10', '…': 'text-muted' };

function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 2,
    stripTrailingCr: true,
    maxEditLength: MOST_LINES,
  });
  if (!patch) return ['…  The texts differ almost throughout.'];
  if (patch.hunks.length === 0) return ['…  The texts are the same.'];
  return patch.hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? ['…'] : []),
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}

export function TextDiff({
  before,
  after,
  className,
}: {
  before: string;
  after: string;
  className?: string;
}): ReactNode {
  const lines = useMemo(() => diffLines(before, after), [before, after]);
  return (
    <div
      role="group"
      aria-label="Differences"
      tabIndex={0}
      className={clsx('overflow-auto bg-canvas py-1 font-mono text-sm', className)}
    >
      {lines.map((line, index) => (
        <div key={index} className={clsx('flex gap-2 px-2', STYLES[line.charAt(0)])}>
          <span className="w-2 shrink-0 text-muted">{line.charAt(0)}</span>
          {/* A long line of context would push the change out of view. */}
          <span
            className={clsx(
              'min-w-0 whitespace-pre-wrap wrap-anywhere',
              line.startsWith(' ') && 'line-clamp-2',
            )}
          >
            {line.slice(1) || ' '}
          </span>
        </div>
      ))}
    </div>
  );
}
