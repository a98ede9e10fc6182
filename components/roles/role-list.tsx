import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { isSelectable, setSelected } from '@/lib/session/selection';
import { openRole } from '@/lib/session/state';
import { FilterInput } from '../ui/filter-input';
import { LeftOutButton } from '../ui/left-out-button';
import { matchesWords } from '../ui/search-list';
import { SelectBox, SelectionBar } from '../ui/selection';
import { VirtualList } from '../ui/virtual-list';
import { kindTitleOf, rowsOf, type Row } from './role-groups';
import { HeadingRow, RoleRow } from './role-rows';

const BY_NAME = new Intl.Collator('en', { numeric: true });

function searchText({ name, description = '', file, client }: RoleSummary): string {
  return `${name} ${description} ${file} ${clientById(client)?.label ?? ''}`;
}

function sortedPlaces(names: readonly string[]): number[] {
  return [...names.keys()].sort((a, b) => BY_NAME.compare(names[a] ?? '', names[b] ?? ''));
}

/** With more than this, only the open item's kind starts expanded. */
const MOST_EXPANDED = 30;

export function RoleList(): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const [toggled, setToggled] = useState<Readonly<Record<string, boolean>>>({});
  const openKind = useWorkspace((state) => {
    const open = openRole(state);
    return open && kindTitleOf(open);
  });
  const openSkill = useWorkspace((state) => {
    const open = openRole(state);
    return open?.item === 'skill' ? open.id : open?.partOf;
  });
  // A kind that the user has been in stays expanded, so that no row moves under the pointer.
  const [lastKind, setLastKind] = useState<string>();
  if (openKind !== undefined && openKind !== lastKind) {
    setLastKind(openKind);
    setToggled({ ...toggled, [openKind]: false });
  }
  const roles = useWorkspace((state) => state.roles);
  const openId = useWorkspace((state) => state.openId);
  const [filter, setFilter] = useState('');
  // Sorting thousands of names takes milliseconds, so it is done again only when one changes.
  const names = JSON.stringify(roles.map(({ name }) => name));
  const order = useMemo(() => sortedPlaces(JSON.parse(names) as string[]), [names]);
  const sorted = useMemo(() => order.flatMap((place) => roles[place] ?? []), [order, roles]);
  const shown = useMemo(
    () => (filter ? sorted.filter((role) => matchesWords(searchText(role), filter)) : sorted),
    [sorted, filter],
  );
  const hasHeadings = roles.some(({ base }) => base);
  const isLong = roles.length > MOST_EXPANDED;
  const isCollapsed = useCallback(
    (title: string) => !filter && (toggled[title] ?? isLong),
    [filter, toggled, isLong],
  );
  const rows = useMemo(
    (): Row[] => (hasHeadings ? rowsOf(shown, isCollapsed, openSkill) : shown),
    [shown, hasHeadings, isCollapsed, openSkill],
  );

  // By a reference, so that the rows need not render again whenever one of them changes.
  const latestRows = useRef(rows);
  useEffect(() => void (latestRows.current = rows), [rows]);
  const selectTo = useCallback(
    (id: string) => {
      const ids = latestRows.current.flatMap((row) =>
        'roles' in row || !isSelectable(row) ? [] : row.id,
      );
      const { selected, openId: from } = session.state;
      const [to, anchor] = [ids.indexOf(id), ids.indexOf(selected.at(-1) ?? from ?? id)];
      const start = anchor < 0 ? to : anchor;
      setSelected(session, ids.slice(Math.min(start, to), Math.max(start, to) + 1), true);
    },
    [session],
  );
  const toggle = (title: string): void => setToggled({ ...toggled, [title]: !isCollapsed(title) });
  return (
    <>
      <div className="m-1.5 flex items-center gap-2">
        {!readOnly && (
          <SelectBox
            label="Select all that are listed"
            ids={shown.filter(isSelectable).map(({ id }) => id)}
            className="ml-2"
          />
        )}
        <FilterInput label="Filter roles" value={filter} onChange={setFilter} className="flex-1" />
      </div>
      {filter && shown.length === 0 && (
        <p className="px-3.5 py-1 text-sm text-muted">Nothing matches.</p>
      )}
      <VirtualList
        label="Roles"
        items={rows}
        isHeading={hasHeadings ? (row) => 'roles' in row && !row.isMinor : undefined}
        rowHeight={30}
        keyOf={({ id }) => id}
        current={rows.findIndex(({ id }) => id === openId)}
      >
        {(row) =>
          'roles' in row ? (
            <HeadingRow
              heading={row}
              isCollapsed={isCollapsed(row.id)}
              onToggle={() => toggle(row.id)}
            />
          ) : (
            <RoleRow role={row} onSelectTo={selectTo} />
          )
        }
      </VirtualList>
      <LeftOutButton />
      <SelectionBar />
    </>
  );
}
