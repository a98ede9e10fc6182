import { shallowEqual } from 'fast-equals';
import { Download, FileDown, Route, Search, SlidersHorizontal, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupingsFor } from '@/lib/core/review/graph/grouping';
import { useSession, useWorkspace } from '@/lib/store/context';
import { usePreferences } from '@/lib/store/preferences';
import { IconButton } from '../ui/button';
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '../ui/menu';
import { RoleSearchPopover } from '../ui/role-search';
import { attempt } from '../ui/toasts';
import type { Lens } from './lens';
import { GRAPH_FORMATS, saveGraph } from './save-graph';
import type { Scene } from './scene';
import type { Moved } from './use-moved';

const DIRECTIONS = [
  ['down', 'Top to bottom'],
  ['right', 'Left to right'],
] as const;

const LENSES: readonly [label: string, lens: Lens][] = [
  ['All roles', { kind: 'all' }],
  ['Focus: 1 step', { kind: 'focus', depth: 1 }],
  ['Focus: 2 steps', { kind: 'focus', depth: 2 }],
  ['Focus: 3 steps', { kind: 'focus', depth: 3 }],
  ['Focus: all connected', { kind: 'focus', depth: Infinity }],
  ['Only changes', { kind: 'changes' }],
];

function LensPicker({ lens, onLens }: Pick<ToolbarProps, 'lens' | 'onLens'>): ReactNode {
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const choices = LENSES.filter(([, { kind }]) => comparing || kind !== 'changes');
  const index = choices.findIndex(([, choice]) => shallowEqual(choice, lens));
  return (
    <select
      aria-label="Roles to show"
      value={index}
      onChange={(event) => onLens(choices[Number(event.target.value)]?.[1] ?? lens)}
      className="control mx-1 min-h-6 w-auto py-0 text-sm"
    >
      {index < 0 && <option value={index}>A path</option>}
      {choices.map(([label], value) => (
        <option key={label} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function ArrangeItems({ moved }: { moved: Moved }): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const { graphDirection: direction, graphGrouping: grouping } = usePreferences();
  return (
    <>
      <MenuChoices
        value={direction}
        choices={DIRECTIONS}
        onChange={(graphDirection) => usePreferences.setState({ graphDirection })}
      />
      <MenuSeparator />
      <MenuChoices
        value={grouping}
        choices={groupingsFor(roles)}
        onChange={(graphGrouping) => usePreferences.setState({ graphGrouping })}
      />
      <MenuSeparator />
      <MenuItem icon={WandSparkles} disabled={moved.centres.size === 0} onSelect={moved.reset}>
        Put moved nodes back
      </MenuItem>
    </>
  );
}

interface ToolbarProps {
  lens: Lens;
  scene?: Scene;
  moved: Moved;
  onLens: (lens: Lens) => void;
  onSeek: (id: string) => void;
}

export function Toolbar({ lens, scene, moved, onLens, onSeek }: ToolbarProps): ReactNode {
  const session = useSession();
  const openId = useWorkspace((state) => state.openId) ?? '';
  return (
    <div className="flex h-9 shrink-0 items-center gap-0.5 border-b px-1.5">
      <RoleSearchPopover
        trigger={<IconButton icon={Search} label="Find in the graph" />}
        onPick={({ id }) => onSeek(id)}
      />
      <RoleSearchPopover
        trigger={<IconButton icon={Route} label="Path to another role" />}
        label="Show the path from the open role to…"
        accepts={({ id }) => id !== openId}
        onPick={({ id }) => onLens({ kind: 'path', from: openId, to: id })}
      />
      <LensPicker lens={lens} onLens={onLens} />
      <Menu trigger={<IconButton icon={SlidersHorizontal} label="Arrange" className="ml-auto" />}>
        <ArrangeItems moved={moved} />
      </Menu>
      <Menu trigger={<IconButton icon={Download} label="Save the graph" disabled={!scene} />}>
        {GRAPH_FORMATS.map((format) => (
          <MenuItem
            key={format.label}
            icon={FileDown}
            onSelect={() => attempt(() => scene && saveGraph(scene, session.state, format))}
          >
            {format.label}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}
