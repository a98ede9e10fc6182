import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '@/lib/core/document/problem';
import { SeverityIcon } from './severity';

const BACKGROUNDS = { error: 'bg-error-soft', warning: 'bg-warning-soft', info: 'bg-canvas' };

interface NoticeProps {
  severity: Severity;
  children: ReactNode;
  actions?: ReactNode;
  /** Runs the full width of its pane. */
  banner?: boolean;
}

export function Notice({ severity, children, actions, banner }: NoticeProps): ReactNode {
  return (
    <div
      role={severity === 'error' ? 'alert' : 'status'}
      className={clsx(
        'flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5 px-3 py-2 text-sm',
        BACKGROUNDS[severity],
        banner ? 'border-b' : 'rounded-md',
      )}
    >
      <div className="flex min-w-48 flex-1 max-sm:min-w-56 gap-2">
        <SeverityIcon severity={severity} className="mt-0.5" />
        <div className="min-w-0">{children}</div>
      </div>
      {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex h-full flex-col items-center justify-center gap-1 overflow-auto p-4 text-center text-balance">
      <Icon className="mb-1 size-5! text-muted" />
      <p className="font-medium">{title}</p>
      {children && (
        <div className="flex max-w-80 flex-col items-center gap-3 text-sm text-muted">
          {children}
        </div>
      )}
    </div>
  );
}
