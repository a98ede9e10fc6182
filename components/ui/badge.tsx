import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import type { KindId } from '@/lib/core/kinds/kind';
import { lookOfKind } from '@/lib/drawing/item-kinds';

export function KindIcon({ kind }: { kind: KindId | undefined }): ReactNode {
  const Icon = lookOfKind(kind).icon;
  return <Icon className="text-muted" />;
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-1 rounded-sm bg-hover px-1.5 py-0.5 text-xs font-medium text-muted">
      {children}
    </span>
  );
}

/** Tells namesakes of different clients apart. A manifest has none. */
export function ClientLabel({ client }: { client: string | undefined }): ReactNode {
  const { label: full, shortLabel: label = full } = clientById(client) ?? {};
  return (
    label && (
      <span className="max-w-2/5 shrink-0 truncate text-xs font-normal text-muted">{label}</span>
    )
  );
}
