import clsx from 'clsx';
import { ArrowLeftRight, Copy, Ellipsis, Pencil, Sparkle, Trash2 } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { quote } from '@/lib/core/document/wording';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/store/context';
import { openDialog } from '@/lib/store/dialogs';
import { usePreferences } from '@/lib/store/preferences';
import { convertRole, deleteRole, duplicateRole, isProtected } from '@/lib/store/role-actions';
import { KindIcon } from '../ui/badge';
import { IconButton } from '../ui/button';
import { FilterInput } from '../ui/filter-input';
import { Menu, MenuItem } from '../ui/menu';
import { matchesWords } from '../ui/search-list';
import { ProblemCounts } from '../ui/severity';
import { askToInsist, attempt, notifyStep } from '../ui/toasts';
import { VirtualList } from '../ui/virtual-list';

const BY_NAME = new Intl.Collator('en', { numeric: true });

function sortedPlaces(names: readonly string[]): number[] {
  return [...names.keys()].sort((a, b) => BY_NAME.compare(names[a] ?? '', names[b] ?? ''));
}

function RoleMenu({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const remove = (): void => {
    const step = deleteRole(session, role);
    if (step) notifyStep(session, step, `Deleted ${quote(role.name)}.`);
  };
  const removeUnlessProtected = (): void => {
    if (isProtected(session, role))
      askToInsist(`${quote(role.name)} is protected.`, 'Delete anyway', remove);
    else remove();
  };
  const otherKind = role.kind === 'mplp' ? 'OSSA' : 'MPLP';
  const convert = (): void => {
    const step = convertRole(session, role);
    if (step) notifyStep(session, step, `${quote(role.name)} is an ${otherKind} role now.`);
  };
  // Only the icon hides, so that the button stays within reach of the keyboard.
  const shown =
    '*:invisible group-hover:*:visible focus-visible:*:visible aria-expanded:*:visible pointer-coarse:*:visible';
  return (
    <Menu
      trigger={<IconButton icon={Ellipsis} label={`Actions for ${role.name}`} className={shown} />}
    >
      <MenuItem icon={Pencil} onSelect={() => openDialog('rename', role.id)}>
        Rename…
      </MenuItem>
      <MenuItem icon={Copy} onSelect={() => attempt(() => duplicateRole(session, role))}>
        Duplicate
      </MenuItem>
      {(role.kind === 'ossa' || role.kind === 'mplp') && (
        <MenuItem icon={ArrowLeftRight} onSelect={() => attempt(convert)}>
          Convert to {otherKind}
        </MenuItem>
      )}
      {role.kind && KINDS[role.kind].isRole && (
        <MenuItem icon={Sparkle} onSelect={() => openDialog('convert', role.id)}>
          {role.kind === 'sprite' ? 'Make a role from it…' : 'Make an IRIS sprite from it…'}
        </MenuItem>
      )}
      <MenuItem icon={Trash2} onSelect={removeUnlessProtected}>
        Delete
      </MenuItem>
    </Menu>
  );
}

function RoleRowView({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const open = useWorkspace((state) => state.openId === role.id);
  const readOnly = useWorkspace((state) => state.readOnly);
  const select = (): void => {
    session.open(role.id);
    usePreferences.setState({ phonePane: 'form' });
  };
  return (
    <div
      className={clsx(
        'group mx-1.5 flex items-center rounded-md pr-0.5',
        open ? 'bg-accent-soft' : 'hover:bg-hover',
      )}
    >
      <button
        type="button"
        aria-current={open}
        title={[role.description, role.file].filter(Boolean).join('\n')}
        onClick={select}
        className="flex h-7.5 min-w-0 flex-1 items-center gap-2 rounded-md pr-1 pl-2 text-left pointer-coarse:h-10"
      >
        <KindIcon kind={role.kind} />
        <span className={clsx('mr-auto truncate', open && 'font-medium')}>{role.name}</span>
        <ProblemCounts problems={role.problems} />
      </button>
      {!readOnly && <RoleMenu role={role} />}
    </div>
  );
}

const RoleRow = memo(RoleRowView);

export function RoleList(): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const openId = useWorkspace((state) => state.openId);
  const [filter, setFilter] = useState('');
  // Sorting thousands of names takes milliseconds, so it is done again only when one changes.
  const names = JSON.stringify(roles.map(({ name }) => name));
  const order = useMemo(() => sortedPlaces(JSON.parse(names) as string[]), [names]);
  const sorted = useMemo(() => order.flatMap((place) => roles[place] ?? []), [order, roles]);
  const shown = filter
    ? sorted.filter((role) =>
        matchesWords(`${role.name} ${role.description ?? ''} ${role.file}`, filter),
      )
    : sorted;
  return (
    <>
      <FilterInput label="Filter roles" value={filter} onChange={setFilter} className="m-1.5" />
      {filter && shown.length === 0 && (
        <p className="px-3.5 py-1 text-sm text-muted">No role matches.</p>
      )}
      <VirtualList
        label="Roles"
        items={shown}
        rowHeight={30}
        keyOf={({ id }) => id}
        current={shown.findIndex(({ id }) => id === openId)}
      >
        {(role) => <RoleRow role={role} />}
      </VirtualList>
    </>
  );
}
