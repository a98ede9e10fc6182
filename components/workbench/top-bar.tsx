import { Contrast, Download, Search } from 'lucide-react';

import type { ComponentProps, ReactNode } from 'react';
import { useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { useHost } from '@/lib/session/host';
import { THEMES, usePreferences } from '@/lib/session/preferences';
import { PALETTE_KEYS } from '../palette/use-shortcuts';
import { Button, IconButton } from '../ui/button';
import { Keys } from '../ui/keys';
import { Menu, MenuChoices } from '../ui/menu';
import { ViewTabs } from './view-tabs';

/** Only its icon shows on a phone. */
export function BarButton({ children, ...rest }: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button {...rest}>
      <span className="max-sm:sr-only">{children}</span>
    </Button>
  );
}

export function ExportButton(): ReactNode {
  const empty = useWorkspace((state) => state.files.size === 0);
  return (
    <BarButton icon={Download} disabled={empty} onClick={() => openDialog('export')}>
      Export
    </BarButton>
  );
}

function ThemeMenu(): ReactNode {
  const current = usePreferences((preferences) => preferences.theme);
  return (
    <Menu trigger={<IconButton icon={Contrast} label="Theme" />}>
      <MenuChoices
        value={current}
        choices={THEMES}
        onChange={(theme) => usePreferences.setState({ theme })}
      />
    </Menu>
  );
}

interface TopBarProps {
  place: ReactNode;
  /** It stands after the views, since its width changes. */
  status: ReactNode;
  children: ReactNode;
}

export function TopBar({ place, status, children }: TopBarProps): ReactNode {
  const { root } = useHost();
  return (
    <header className="flex shrink-0 items-center gap-x-1.5 border-b px-3 max-md:flex-wrap">
      <span
        className="size-5.5 shrink-0 bg-cover"
        style={{ backgroundImage: `url("${root}icon.svg")` }}
      />
      <h1 className="mr-2 ml-0.5 text-lg font-semibold tracking-tight max-md:sr-only">Rolesmith</h1>
      <div className="flex h-11.75 min-w-0 items-center max-md:flex-1">{place}</div>
      <ViewTabs />
      <div className="flex items-center md:mr-auto lg:pr-2">{status}</div>
      <Button
        variant="ghost"
        icon={Search}
        aria-label="Search or run"
        className="max-lg:w-6 max-lg:px-0! lg:mr-1.5 lg:bg-canvas"
        onClick={() => openDialog('palette')}
      >
        <span className="flex gap-6 font-normal max-lg:hidden">
          Search or run <Keys keys={PALETTE_KEYS} />
        </span>
      </Button>
      <div className="flex max-sm:hidden">
        <ThemeMenu />
      </div>
      {children}
    </header>
  );
}
