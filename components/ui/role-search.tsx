import { Popover } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useWorkspace } from '@/lib/session/context';
import { matchesWords, SearchList } from './search-list';

const MOST_SHOWN = 50;

interface RoleSearchProps {
  label?: string;
  accepts?: (role: RoleSummary) => boolean;
  /** The ids of the items to offer, which then need not be roles. */
  among?: readonly string[];
  onPick: (role: RoleSummary) => void;
}

/** Roles whose name matches come before those whose description does. */
export function RoleSearch({
  label = 'Find a role',
  accepts = () => true,
  among,
  onPick,
}: RoleSearchProps): ReactNode {
  const roles = useWorkspace((state) => state.roles);
  const [query, setQuery] = useState('');
  const rank = ({ name }: RoleSummary): number =>
    Number(name === query) + Number(matchesWords(name, query));
  const offered = among && new Set(among);
  const items = roles
    .filter(
      (role) =>
        (offered?.has(role.id) ?? role.isRole) &&
        accepts(role) &&
        matchesWords(`${role.name} ${role.description ?? ''}`, query),
    )
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_SHOWN)
    .map((role) => ({
      key: role.id,
      label: role.name,
      hint: role.description,
      run: () => onPick(role),
    }));
  return (
    <SearchList
      label={label}
      query={query}
      onQuery={setQuery}
      groups={[[among ? 'Items' : 'Roles', items]]}
    />
  );
}

interface SearchPopoverProps {
  label: string;
  trigger: ReactElement;
  children: (close: () => void) => ReactNode;
}

export function SearchPopover({ label, trigger, children }: SearchPopoverProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          sideOffset={6}
          collisionPadding={8}
          className="z-40 w-88 max-w-[95vw] rounded-lg border bg-raised p-1.5 shadow-lg"
        >
          {children(() => setOpen(false))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export function RoleSearchPopover({
  trigger,
  onPick,
  ...rest
}: RoleSearchProps & { trigger: ReactElement }): ReactNode {
  return (
    <SearchPopover label="Roles" trigger={trigger}>
      {(close) => (
        <RoleSearch
          {...rest}
          onPick={(role) => {
            onPick(role);
            close();
          }}
        />
      )}
    </SearchPopover>
  );
}
