import { ChevronDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '@/lib/store/context';
import { IconButton } from '../ui/button';
import { matchesWords, SearchList } from '../ui/search-list';
import { attempt } from '../ui/toasts';
import { useForm, type FieldProps } from './form-context';

const MOST_SHOWN = 50;

function Choices({ path, onDone }: Pick<FieldProps, 'path'> & { onDone: () => void }): ReactNode {
  const { id, editor } = useForm();
  const roles = useWorkspace((state) => state.roles);
  const [query, setQuery] = useState('');
  const pick = (value: string): void => {
    attempt(() => editor.apply({ type: 'set', path, value }));
    onDone();
  };
  const items = roles
    .filter(
      (role) =>
        role.id !== id &&
        (role.kind === 'ossa' || !path.includes('extends')) &&
        matchesWords(`${role.name} ${role.description ?? ''}`, query),
    )
    .slice(0, MOST_SHOWN)
    .map((role) => ({
      key: role.id,
      label: role.name,
      hint: role.description,
      run: () => pick(role.name),
    }));
  return (
    <SearchList label="Find a role" query={query} onQuery={setQuery} groups={[['Roles', items]]} />
  );
}

export function RolePicker({ path }: Pick<FieldProps, 'path'>): ReactNode {
  const [open, setOpen] = useState(false);
  if (useForm().locked) return null;
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <IconButton icon={ChevronDown} label="Pick a role" className="absolute top-0.75 right-1" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Roles"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="z-40 w-88 max-w-[95vw] rounded-lg border bg-raised p-1.5 shadow-lg"
        >
          <Choices path={path} onDone={() => setOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
