import { Minus, Pencil, Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Change } from '@/lib/core/review/changes/change';
import { Message } from '../ui/message';
import { TextDiff } from '../ui/text-diff';
import { valueText } from '../ui/value-text';

const ICONS = { added: Plus, removed: Minus, changed: Pencil };

function lines(value: Change['before']): string {
  return value === undefined ? '' : `${valueText(value)}\n`;
}

interface ChangeLineProps {
  change: Change;
  /** The file's own differences are shown nearby. */
  hidesText?: boolean;
}

export function ChangeLine({ change, hidesText }: ChangeLineProps): ReactNode {
  const { type, widened, detail, from, before, after, abridged } = change;
  const Icon = widened ? TriangleAlert : ICONS[type];
  const difference = abridged && !hidesText && (
    <TextDiff before={lines(before)} after={lines(after)} className="mt-1 max-h-40 rounded-md" />
  );
  return (
    <li className="flex gap-2 text-sm">
      <Icon
        role="img"
        aria-label={widened ? 'gains access' : type}
        className={`mt-0.5 ${widened ? 'text-warning' : 'text-muted'}`}
      />
      <div className="min-w-0 flex-1">
        <Message text={detail} />
        {from !== undefined && <span className="text-muted"> From {from}.</span>}
        {difference}
      </div>
    </li>
  );
}
