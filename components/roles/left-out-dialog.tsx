import type { ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { Dialog } from '../ui/dialog';
import { FilePath } from '../ui/file-path';
import { Message } from '../ui/message';
import { VirtualList } from '../ui/virtual-list';

export function LeftOutDialog({ onClose }: { onClose: () => void }): ReactNode {
  const leftOut = useWorkspace((state) => state.leftOut);
  return (
    <Dialog
      wide
      title="Files that are left out"
      description="Only what a client loads counts. To add a file, name it under “include” in rolesmith.config.yaml."
      onClose={onClose}
    >
      <div className="flex h-104 min-h-40 flex-col overflow-hidden rounded-lg border">
        <VirtualList
          focusable
          label="Files"
          items={leftOut}
          rowHeight={50}
          keyOf={(_, index) => index}
        >
          {({ path, reason }) => (
            <div className="border-b px-3 py-1.5">
              <FilePath path={path} />
              <p className="text-sm text-muted">
                <Message text={reason} />
              </p>
            </div>
          )}
        </VirtualList>
      </div>
    </Dialog>
  );
}
