import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { BASE, SIZES, VARIANTS } from './button-looks';

interface LinkButtonProps extends ComponentProps<'a'> {
  icon?: LucideIcon;
  primary?: boolean;
}

/** A plain anchor in a button's clothes: it works without script, and nothing is fetched ahead. */
export function LinkButton({ icon: Icon, primary, children, ...rest }: LinkButtonProps): ReactNode {
  return (
    <a className={clsx(BASE, SIZES.normal, VARIANTS[primary ? 'primary' : 'outline'])} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}
