import { ChevronDown, Globe, Pencil, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { quote, someNames } from '@/lib/core/document/wording';
import { ABILITIES, type AbilityId } from '@/lib/core/permissions/access';
import { useSession } from '@/lib/session/context';
import { Button } from '../ui/button';
import { Menu, MenuHeading, MenuItem } from '../ui/menu';
import { attempt, notifyStep } from '../ui/toasts';

const CHOICES = [
  ['write', 'Writing files', Pencil],
  ['run', 'Running commands', SquareTerminal],
  ['network', 'The network', Globe],
] as const;

/** Takes from some roles every tool that gives an ability, as one step. */
export function DenyMenu({ ids }: { ids: readonly string[] }): ReactNode {
  const session = useSession();
  const deny = async (denyAbility: AbilityId): Promise<void> => {
    const { files } = session.state;
    const { changes, refused, left } = await session.ask((engine) =>
      engine.denyAbility([...ids], denyAbility),
    );
    const { label } = ABILITIES[denyAbility];
    if (refused[0]) throw new Error(`${quote(refused[0].name)}: ${refused[0].reason}`);
    if (session.state.files !== files)
      throw new Error('The role has changed meanwhile. Try again.');
    const caveat =
      left.length > 0
        ? `${someNames(left, 3)} can still ${label}, since the client does not follow such a limit there.`
        : undefined;
    if (changes.length === 0)
      throw new Error(caveat ?? `There is no tool left with which to ${label}.`);

    const step = session.change({ label: `denial to ${label}`, files: changes, bulk: true });
    if (step) notifyStep(session, step, caveat ?? `Denied every tool with which to ${label}.`);
  };
  const trigger = (
    <Button small>
      Deny all <ChevronDown className="size-3!" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuHeading>A shell can do each of these, so it goes too.</MenuHeading>
      {CHOICES.map(([ability, label, icon]) => (
        <MenuItem key={ability} icon={icon} onSelect={() => attempt(() => deny(ability))}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
