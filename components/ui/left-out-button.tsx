import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';
import { useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { Button } from './button';

export function LeftOutButton(): ReactNode {
  const amount = useWorkspace((state) => state.leftOut.length);
  if (amount === 0) return null;
  return (
    <Button
      small
      variant="ghost"
      icon={EyeOff}
      className="m-1.5 font-normal"
      onClick={() => openDialog('left-out')}
    >
      {count(amount, 'file')} left out
    </Button>
  );
}
