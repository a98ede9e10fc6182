import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Path } from '@/lib/core/document/value';
import { useWorkspace } from '@/lib/session/context';
import { ProblemCounts } from '../ui/severity';
import { Help } from './field-frame';
import { useForm } from './form-context';

interface CollapsibleProps {
  title: string;
  description?: string;
  /** Whether a field lies inside. */
  holds: (field: Path) => boolean;
  /** Whether there is anything in it. It opens by itself when that becomes so. */
  filled: boolean;
  nested?: boolean;
  children: ReactNode;
}

export function Collapsible({
  title,
  description,
  holds,
  filled,
  nested,
  children,
}: CollapsibleProps): ReactNode {
  const problems = useForm().problems.filter(({ path }) => holds(path));
  const visit = useWorkspace(({ focus }) =>
    focus && focus.source !== 'form' && holds(focus.path) ? focus : undefined,
  );
  const worthShowing = filled || problems.length > 0;
  const [open, setOpen] = useState(worthShowing || visit !== undefined);
  const [seen, setSeen] = useState({ worthShowing, visit });
  if (seen.worthShowing !== worthShowing || seen.visit !== visit) {
    setSeen({ worthShowing, visit });
    if (visit ?? (worthShowing && !seen.worthShowing)) setOpen(true);
  }

  return (
    <section className={clsx(!nested && 'border-b')}>
      <div className={clsx('flex items-center gap-2', !nested && 'pr-3 hover:bg-canvas')}>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className={clsx(
            'flex min-w-0 flex-1 items-center gap-1.5',
            nested ? 'h-6 text-sm font-medium' : 'h-9 pl-2 font-semibold',
          )}
        >
          <ChevronRight className={clsx('text-muted transition-transform', open && 'rotate-90')} />
          {title}
          <span className="ml-auto flex gap-1.5">
            <ProblemCounts problems={problems} />
          </span>
        </button>
        <Help text={description} about={`the section ${title}`} />
      </div>
      {open && (
        <div className={nested ? 'mt-1 ml-1.5 border-l pl-3' : 'px-3 pt-0.5 pb-3'}>{children}</div>
      )}
    </section>
  );
}
