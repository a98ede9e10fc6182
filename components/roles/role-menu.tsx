import { ArrowLeftRight, Copy, Ellipsis, Pencil, Sparkle, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatById, kindById } from '@/lib/core/clients/formats';
import { quote } from '@/lib/core/document/wording';
import { whyNameIsFixed } from '@/lib/core/formats/format';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { convertToOssa } from '@/lib/session/generated-files';
import { canDuplicate } from '@/lib/session/item-actions';
import { convertRole, duplicateRole } from '@/lib/session/role-actions';
import { IconButton } from '../ui/button';
import { deleteAndTell } from '../ui/delete-role';
import { Menu, MenuItem } from '../ui/menu';
import { attempt, notifyStep } from '../ui/toasts';

// Only the icon hides, so that the button stays within reach of the keyboard.
const SHOWN =
  '*:invisible group-hover:*:visible focus-visible:*:visible aria-expanded:*:visible pointer-coarse:*:visible';

export function RoleMenu({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const { convertsTo, copiesTo } = kindById(role.kind) ?? {};
  const [otherKind, copyKind] = [kindById(convertsTo), kindById(copiesTo)];

  const convert = (): void => {
    const step = convertRole(session, role);
    if (step) notifyStep(session, step, `${quote(role.name)} is an ${otherKind?.label} role now.`);
  };
  const makeManifest = async (): Promise<void> => {
    const step = await convertToOssa(session, role);
    if (step)
      notifyStep(
        session,
        step,
        `${quote(role.file)} stays as it is, and is generated from this manifest from now on.`,
      );
  };

  return (
    <Menu
      trigger={<IconButton icon={Ellipsis} label={`Actions for ${role.name}`} className={SHOWN} />}
    >
      <MenuItem
        icon={Pencil}
        disabled={whyNameIsFixed(formatById(role.kind)) !== undefined}
        onSelect={() => openDialog('rename', role.generated?.source ?? role.id)}
      >
        Rename…
      </MenuItem>
      <MenuItem
        icon={Copy}
        disabled={!canDuplicate(formatById(role.kind))}
        onSelect={() => attempt(() => duplicateRole(session, role))}
      >
        Duplicate
      </MenuItem>
      {otherKind && (
        <MenuItem icon={ArrowLeftRight} onSelect={() => attempt(convert)}>
          Convert to {otherKind.label}
        </MenuItem>
      )}
      {role.canConvert && (
        <MenuItem icon={ArrowLeftRight} onSelect={() => attempt(makeManifest)}>
          Convert to OSSA
        </MenuItem>
      )}
      {copyKind && role.isRole && (
        <MenuItem icon={Sparkle} onSelect={() => openDialog('convert', role.id)}>
          {copyKind.hasLineage ? 'Make a role from it…' : 'Make an IRIS sprite from it…'}
        </MenuItem>
      )}
      <MenuItem icon={Trash2} onSelect={() => attempt(() => deleteAndTell(session, role))}>
        Delete
      </MenuItem>
    </Menu>
  );
}
