'use client';

import { ChevronsDownUp, ChevronsUpDown, Download, FileDown, Search, Undo2 } from 'lucide-react';
import { shallowEqual } from 'fast-equals';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { RoleSearchPopover } from '../ui/role-search';
import type { GraphNode } from '@/lib/core/review/graph/build-graph';
import { groupingsFor, type Grouping } from '@/lib/drawing/grouping';
import type { Lens } from '@/lib/drawing/lens';
import { useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { GRAPH_FORMATS, type GraphFormat } from './save-graph';
import { ALL } from './use-map';
import type { Moved } from './use-moved';

const SELECT = 'control min-h-6 w-auto! max-w-64 py-0 text-sm';

const DEPTHS = [
  [1, '1 step'],
  [2, '2 steps'],
  [3, '3 steps'],
  [Infinity, 'all connected'],
] as const;

interface ToolbarProps {
  lens: Lens;
  nodes: ReadonlyMap<string, GraphNode>;
  selected?: string;
  moved: Moved;
  onLens: (lens: Lens) => void;
  onSeek: (id: string) => void;
  /** Absent where there are no groups. */
  onToggleAll?: (expanded: boolean) => void;
  onSave: (format: GraphFormat) => void;
}

function LensPicker({ lens, nodes, selected, onLens }: ToolbarProps): ReactNode {
  const comparing = useWorkspace((state) => state.compared !== undefined);
  const centre = nodes.get((lens.kind === 'focus' ? lens.id : selected) ?? '');
  const choices: [string, Lens][] = [['All items', ALL]];
  if (centre)
    for (const [depth, steps] of DEPTHS)
      choices.push([
        `Focus: ${steps} from ${centre.name}`,
        { kind: 'focus', id: centre.id, depth },
      ]);
  if (comparing) choices.push(['Only changes', { kind: 'changes' }]);
  if (lens.kind === 'path') choices.push(['A path', lens]);
  return (
    <select
      aria-label="Items to show"
      value={choices.findIndex(([, choice]) => shallowEqual(choice, lens))}
      onChange={(event) => onLens(choices[Number(event.target.value)]?.[1] ?? lens)}
      className={`${SELECT} field-sizing-content`}
    >
      {choices.map(([label], value) => (
        <option key={label} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function GroupingPicker(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const grouping = usePreferences((preferences) => preferences.graphGrouping);
  return (
    <select
      aria-label="Groups"
      value={grouping}
      onChange={({ target }) =>
        usePreferences.setState({ graphGrouping: target.value as Grouping })
      }
      className={SELECT}
    >
      {groupingsFor(roles, grouping).map(([id, label]) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Toolbar(props: ToolbarProps): ReactNode {
  const { nodes, moved, onSeek, onToggleAll, onSave } = props;
  return (
    <div className="flex min-h-9 shrink-0 flex-wrap items-center gap-1.5 border-b px-1.5 py-1">
      <RoleSearchPopover
        trigger={
          <Button small variant="ghost" icon={Search}>
            Find
          </Button>
        }
        label="Find an item"
        among={[...nodes.keys()]}
        onPick={({ id }) => onSeek(id)}
      />
      <LensPicker {...props} />
      <GroupingPicker />
      {onToggleAll && (
        <>
          <Button small variant="ghost" icon={ChevronsUpDown} onClick={() => onToggleAll(true)}>
            Expand all
          </Button>
          <Button small variant="ghost" icon={ChevronsDownUp} onClick={() => onToggleAll(false)}>
            Collapse all
          </Button>
        </>
      )}
      {moved.centres.size > 0 && (
        <Button small variant="ghost" icon={Undo2} onClick={moved.reset}>
          Put moved items back
        </Button>
      )}
      <Menu
        trigger={
          <Button small variant="ghost" icon={Download} className="ml-auto">
            Save the map
          </Button>
        }
      >
        {GRAPH_FORMATS.map((format) => (
          <MenuItem key={format.label} icon={FileDown} onSelect={() => onSave(format)}>
            {format.label}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}
