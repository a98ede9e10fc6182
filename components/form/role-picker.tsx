import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { IconButton } from '../ui/button';
import { RoleSearchPopover } from '../ui/role-search';
import { attempt } from '../ui/toasts';
import { useForm, type FieldProps } from './form-context';

export function RolePicker({ path }: Pick<FieldProps, 'path'>): ReactNode {
  const { id, editor, locked } = useForm();
  if (locked) return null;
  return (
    <RoleSearchPopover
      trigger={
        <IconButton icon={ChevronDown} label="Pick a role" className="absolute top-0.75 right-1" />
      }
      accepts={(role) =>
        role.id !== id &&
        !role.generated &&
        kindById(role.kind)?.[path.includes('extends') ? 'hasLineage' : 'isRole'] === true
      }
      onPick={({ name }) => attempt(() => editor.apply({ type: 'set', path, value: name }))}
    />
  );
}
