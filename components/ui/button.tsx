import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tooltip } from './tooltip';

const VARIANTS = {
  primary: 'bg-accent text-on-accent enabled:hover:opacity-90 focus-visible:outline-offset-2',
  outline: 'border border-line-strong bg-surface enabled:hover:bg-hover',
  ghost: 'text-muted enabled:hover:bg-hover enabled:hover:text-ink',
  link: 'text-accent enabled:hover:bg-accent-soft',
};

const BASE =
  'inline-flex shrink-0 items-center justify-center rounded-md font-medium disabled:opacity-45';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
  small?: boolean;
}

export function Button({
  variant = 'outline',
  icon: Icon,
  small,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const size = small ? 'h-6 gap-1 px-1.5 text-sm' : 'h-7.5 gap-1.5 px-2.5';
  return (
    <button type="button" className={clsx(BASE, size, VARIANTS[variant], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label}>
      <button
        type="button"
        aria-label={label}
        className={clsx(BASE, 'size-6', VARIANTS.ghost, className)}
        {...rest}
      >
        <Icon />
      </button>
    </Tooltip>
  );
}
