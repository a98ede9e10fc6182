import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { folderOf } from '@/lib/core/document/file-path';
import { digitsOf } from '@/lib/core/document/wording';
import { parseDocumentId } from '@/lib/core/language/document-id';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { usePreferences } from '@/lib/session/preferences';
import { isSelectable, setSelected, useSelected } from '@/lib/session/selection';
import { isAgentSummary } from '@/lib/session/state';
import { showOnMap, useView } from '@/lib/session/view';
import { KindIcon } from '../ui/badge';
import { FilePath } from '../ui/file-path';
import { SelectBox } from '../ui/selection';
import { ProblemCounts } from '../ui/severity';
import { MANIFESTS, type Heading } from './role-groups';
import { RoleMenu } from './role-menu';

interface HeadingRowProps {
  heading: Heading;
  isCollapsed: boolean;
  onToggle: () => void;
}

export function HeadingRow({
  heading: { title, isMinor, roles },
  isCollapsed,
  onToggle,
}: HeadingRowProps): ReactNode {
  const readOnly = useWorkspace((state) => state.readOnly);
  const ids = roles.filter(isSelectable).map(({ id }) => id);
  const box = !readOnly && ids.length > 0 && <SelectBox label={`Select all: ${title}`} ids={ids} />;
  if (isMinor)
    return (
      <div className="group flex h-7 items-center gap-2 pt-1 pr-2.5 pl-3.5 text-xs text-muted">
        <span title={title} className="mr-auto truncate">
          {title}
        </span>
        <span className="flex opacity-0 group-hover:opacity-100 focus-within:opacity-100 has-checked:opacity-100">
          {box}
        </span>
      </div>
    );

  return (
    <div className="flex items-center gap-2 border-t bg-canvas pr-2.5 pl-3.5 text-sm">
      <button
        type="button"
        aria-expanded={!isCollapsed}
        title={
          title === MANIFESTS ? 'Roles in YAML or JSON files that belong to no client' : undefined
        }
        onClick={onToggle}
        className="flex h-8 min-w-0 flex-1 items-center gap-2 text-left"
      >
        <ChevronRight className={clsx('text-muted', !isCollapsed && 'rotate-90')} />
        <span className="truncate font-semibold">{title}</span>
        <span className="mr-auto text-muted">{digitsOf(roles.length)}</span>
        {isCollapsed && <ProblemCounts problems={roles.flatMap(({ problems }) => problems)} />}
      </button>
      {!isCollapsed && box}
    </div>
  );
}

function RoleName({
  role: { name, ownName, plugin, file, partOf },
}: {
  role: RoleSummary;
}): ReactNode {
  if (partOf !== undefined)
    return <FilePath path={file.slice(folderOf(parseDocumentId(partOf).file).length)} />;
  if (name === file) return <FilePath path={name} />;
  // The heading names the plugin.
  return (
    <span className="block leading-4 wrap-anywhere">{plugin === undefined ? name : ownName}</span>
  );
}

interface RoleRowProps {
  role: RoleSummary;
  /** Shift and a click select all from the open role to this one. Memoise it. */
  onSelectTo: (id: string) => void;
}

function RoleRowView({ role, onSelectTo }: RoleRowProps): ReactNode {
  const session = useSession();
  const open = useWorkspace((state) => state.openId === role.id);
  const readOnly = useWorkspace((state) => state.readOnly);
  const selected = useSelected();
  const selectable = !readOnly && isSelectable(role);

  const onClick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
    if (selectable && shiftKey) return onSelectTo(role.id);
    if (selectable && (ctrlKey || metaKey))
      return setSelected(session, [role.id], !selected.has(role.id));
    if (useView.getState().view === 'map') {
      showOnMap(role.partOf ?? role.generated?.source ?? role.id);
      return session.select(role.id);
    }
    if (useView.getState().view === 'try' && isAgentSummary(role)) return session.select(role.id);
    session.open(role.id);
    usePreferences.setState({ phonePane: 'form' });
  };

  return (
    <div
      className={clsx(
        'group relative mx-1.5 flex items-center rounded-md pr-0.5',
        open ? 'bg-accent-soft' : 'hover:bg-hover',
        role.partOf !== undefined && 'ml-6',
      )}
    >
      <button
        type="button"
        aria-current={open}
        title={[role.description, role.base && kindById(role.kind)?.label, role.file]
          .filter(Boolean)
          .join('\n')}
        onClick={onClick}
        className="flex min-h-7.5 min-w-0 flex-1 items-center gap-2 rounded-md py-1 pr-1 pl-2 text-left pointer-coarse:min-h-10"
      >
        <KindIcon kind={role.kind} />
        <span
          className={clsx('mr-auto min-w-0', open && 'font-medium', role.generated && 'text-muted')}
        >
          <RoleName role={role} />
        </span>
        {role.generated?.isEdited && (
          <span className="text-xs font-medium text-warning">edited</span>
        )}
        <ProblemCounts problems={role.problems} />
      </button>
      {selectable && (
        // It lies over the icon, and takes its place once anything is selected.
        <SelectBox
          label={`Select ${role.name}`}
          ids={[role.id]}
          className={clsx(
            'absolute left-2 outline-offset-1',
            selected.size === 0 && 'opacity-0 group-hover:opacity-100 focus-visible:opacity-100',
          )}
        />
      )}
      {!readOnly && <RoleMenu role={role} />}
    </div>
  );
}

export const RoleRow = memo(RoleRowView);
