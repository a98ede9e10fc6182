export const VARIANTS = {
  primary: 'bg-accent text-on-accent not-disabled:hover:opacity-90 focus-visible:outline-offset-2',
  outline: 'border border-line-strong bg-surface text-ink not-disabled:hover:bg-hover',
  ghost: 'text-muted not-disabled:hover:bg-hover not-disabled:hover:text-ink',
  link: 'text-accent not-disabled:hover:bg-accent-soft',
};

export const SIZES = { small: 'h-6 gap-1 px-1.5 text-sm', normal: 'h-7.5 gap-1.5 px-2.5' };

export const BASE =
  'inline-flex shrink-0 items-center justify-center rounded-md font-medium disabled:opacity-45';
