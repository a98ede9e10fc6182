import { GitCompare } from 'lucide-react';
import type { ReactNode } from 'react';
import { openDialog } from '@/lib/session/dialogs';
import { compareWithHead } from '@/lib/session/folder-actions';
import { useFolder } from '@/lib/session/folder-context';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/notice';
import { attempt } from '../ui/toasts';

export function NoComparison(): ReactNode {
  const folder = useFolder();
  return (
    <EmptyState icon={GitCompare} title="Review a change">
      <p>Compare with an earlier state, and see which items change and who gains access.</p>
      <div className="flex gap-2">
        {folder?.isServed && (
          <Button variant="primary" onClick={() => attempt(() => compareWithHead(folder))}>
            Compare with HEAD
          </Button>
        )}
        <Button
          variant={folder?.isServed ? 'outline' : 'primary'}
          onClick={() => openDialog('compare')}
        >
          Compare…
        </Button>
      </div>
    </EmptyState>
  );
}
