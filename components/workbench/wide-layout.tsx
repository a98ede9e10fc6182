import { useState, type ReactNode } from 'react';
import {
  Group,
  Panel,
  Separator,
  useDefaultLayout,
  usePanelRef,
  type Orientation,
} from 'react-resizable-panels';
import { browserSettings } from '@/lib/storage/settings';
import { usePreferences, type PaneId } from '@/lib/store/preferences';
import { Pane } from './pane';
import { PANES } from './panes';

const FOLDED_PIXELS = 36;

function Split({
  id,
  orientation,
  children,
}: {
  id: string;
  orientation: Orientation;
  children: ReactNode;
}): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `rolesmith.${id}`,
    storage: browserSettings,
  });
  const disabled = usePreferences((preferences) => preferences.maximised !== undefined);
  return (
    <Group
      orientation={orientation}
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

interface FoldingPanelProps {
  id: PaneId;
  size: number | string;
  least: number;
  downwards?: boolean;
}

function FoldingPanel({ id, size, least, downwards }: FoldingPanelProps): ReactNode {
  const panel = usePanelRef();
  const [folded, setFolded] = useState(false);
  const toggle = (): void => (folded ? panel.current?.resize(size) : panel.current?.collapse());
  return (
    <Panel
      id={id}
      panelRef={panel}
      collapsible
      collapsedSize={FOLDED_PIXELS}
      defaultSize={size}
      minSize={least}
      onResize={({ inPixels }) => setFolded(inPixels < FOLDED_PIXELS + 4)}
    >
      <Pane content={PANES[id]} folding={{ folded, toggle, downwards }} />
    </Panel>
  );
}

export function WideLayout(): ReactNode {
  return (
    <Split id="outer" orientation="horizontal">
      <FoldingPanel id="roles" size={232} least={170} />
      <Divider />
      <Panel id="work" minSize="50%">
        <Split id="work" orientation="vertical">
          <Panel id="views" minSize="30%">
            <Split id="views" orientation="horizontal">
              <FoldingPanel id="form" size="29%" least={240} />
              <Divider />
              <FoldingPanel id="text" size="34%" least={220} />
              <Divider />
              <FoldingPanel id="review" size="37%" least={240} />
            </Split>
          </Panel>
          <Divider />
          <FoldingPanel id="problems" size={148} least={80} downwards />
        </Split>
      </Panel>
    </Split>
  );
}
