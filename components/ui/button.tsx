import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { BASE, SIZES, VARIANTS } from './button-looks';
import { Tooltip } from './tooltip';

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
  const size = small ? SIZES.small : SIZES.normal;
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
