import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

const ITEM =
  'flex h-7.5 cursor-default items-center gap-2 rounded-md px-2 outline-none data-disabled:opacity-45 data-highlighted:bg-hover';

interface MenuProps {
  trigger: ReactElement;
  children: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

function MenuContent({ children }: { children: ReactNode }): ReactNode {
  return (
    <Primitive.Portal>
      <Primitive.Content
        align="start"
        sideOffset={4}
        collisionPadding={8}
        className="z-50 max-h-[70dvh] max-w-80 min-w-44 overflow-auto rounded-lg border bg-raised p-1 shadow-lg outline-none"
      >
        {children}
      </Primitive.Content>
    </Primitive.Portal>
  );
}

export function Menu({ trigger, children, ...rest }: MenuProps): ReactNode {
  return (
    <Primitive.Root modal={false} {...rest}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <MenuContent>{children}</MenuContent>
    </Primitive.Root>
  );
}

interface MenuAtProps {
  x: number;
  y: number;
  onClose: () => void;
  children: ReactNode;
}

/** A menu at a point of the window, open for as long as it is rendered. */
export function MenuAt({ x, y, onClose, children }: MenuAtProps): ReactNode {
  return (
    <Primitive.Root open modal={false} onOpenChange={onClose}>
      <Primitive.Trigger
        aria-label="Actions"
        tabIndex={-1}
        className="fixed"
        style={{ left: x, top: y }}
      />
      <MenuContent>{children}</MenuContent>
    </Primitive.Root>
  );
}

export function MenuHeading({ children }: { children: ReactNode }): ReactNode {
  return (
    <Primitive.Label className="px-2 py-1 text-sm wrap-anywhere text-muted">
      {children}
    </Primitive.Label>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  onSelect: () => void;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <Primitive.Item className={ITEM} {...rest}>
      <Icon className="text-muted" />
      {children}
    </Primitive.Item>
  );
}

interface MenuChoicesProps<Choice extends string> {
  value: Choice | undefined;
  choices: readonly (readonly [value: Choice, label: string])[];
  onChange: (value: Choice) => void;
}

export function MenuChoices<Choice extends string>({
  value,
  choices,
  onChange,
}: MenuChoicesProps<Choice>): ReactNode {
  return (
    <Primitive.RadioGroup value={value}>
      {choices.map(([choice, label]) => (
        <Primitive.RadioItem
          key={choice}
          value={choice}
          className={ITEM}
          onSelect={() => onChange(choice)}
        >
          <Check className={choice === value ? 'text-accent' : 'invisible'} />
          <span className="truncate">{label}</span>
        </Primitive.RadioItem>
      ))}
    </Primitive.RadioGroup>
  );
}

export function MenuSeparator(): ReactNode {
  return <Primitive.Separator className="my-1 h-px bg-line" />;
}
