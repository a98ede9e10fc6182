import {
  BookUser,
  FileQuestionMark,
  Landmark,
  ListOrdered,
  Network,
  Sparkle,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { KindId } from '@/lib/core/kinds/kind';

const KIND_ICONS = {
  ossa: UserRound,
  mplp: Network,
  sprite: Sparkle,
  council: Landmark,
  chain: ListOrdered,
  roster: BookUser,
};

export function KindIcon({ kind }: { kind: KindId | undefined }): ReactNode {
  const Icon = kind ? KIND_ICONS[kind] : FileQuestionMark;
  return <Icon className="text-muted" />;
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-1 rounded-sm bg-hover px-1.5 py-0.5 text-xs font-medium text-muted">
      {children}
    </span>
  );
}
