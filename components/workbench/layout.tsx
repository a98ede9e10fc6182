import { useState, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from 'react-resizable-panels';
import { browserSettings } from '@/lib/backends/web-storage';
import { usePreferences, type PaneId } from '@/lib/session/preferences';
import { useIsNarrow } from '../ui/use-media';
import { Pane } from './pane';
import { PANES } from './panes';
import { PhonePanes } from './phone-panes';
import { StatusBar } from './status-bar';
import { Views } from './views';

const COLLAPSED_PIXELS = 36;

function Split({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `rolesmith.${id}`,
    storage: browserSettings,
  });
  const disabled = usePreferences(({ maximised }) => id === 'views' && maximised !== undefined);
  return (
    <Group
      orientation="horizontal"
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
      disabled={disabled}
    >
      {children}
    </Group>
  );
}

function Divider(): ReactNode {
  return (
    <Separator className="min-h-px min-w-px bg-line outline-offset-0 data-[separator=active]:bg-accent data-[separator=hover]:bg-accent" />
  );
}

interface CollapsiblePanelProps {
  id: PaneId;
  size: number | string;
  least: number;
}

function CollapsiblePanel({ id, size, least }: CollapsiblePanelProps): ReactNode {
  const panel = usePanelRef();
  const [isCollapsed, setIsCollapsed] = useState(false);
  const toggle = (): void =>
    isCollapsed ? panel.current?.resize(size) : panel.current?.collapse();
  return (
    <Panel
      id={id}
      panelRef={panel}
      collapsible
      collapsedSize={COLLAPSED_PIXELS}
      defaultSize={size}
      minSize={least}
      onResize={({ inPixels }) => setIsCollapsed(inPixels < COLLAPSED_PIXELS + 4)}
    >
      <Pane content={PANES[id]} collapsing={{ isCollapsed, toggle }} />
    </Panel>
  );
}

const EDIT = (
  <Split id="views">
    <CollapsiblePanel id="form" size="33%" least={240} />
    <Divider />
    <CollapsiblePanel id="text" size="35%" least={220} />
    <Divider />
    <CollapsiblePanel id="review" size="32%" least={240} />
  </Split>
);

/** The views keep one place in the tree at every width, so that turning a tablet resets none. */
export function Layout(): ReactNode {
  const isNarrow = useIsNarrow();
  return (
    <div className="flex h-full flex-col">
      <div className="min-h-0 flex-1">
        <Split id={isNarrow ? 'narrow' : 'outer'}>
          {!isNarrow && <CollapsiblePanel id="roles" size={240} least={170} />}
          {!isNarrow && <Divider />}
          <Panel id="work" minSize="50%">
            <Views edit={isNarrow ? <PhonePanes /> : EDIT} />
          </Panel>
        </Split>
      </div>
      {!isNarrow && <StatusBar />}
    </div>
  );
}
