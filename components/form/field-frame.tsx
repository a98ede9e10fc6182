import clsx from 'clsx';
import { CircleHelp } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { formatPath, type Path } from '@/lib/core/document/value';
import { FixButton } from '../ui/fix-button';
import { Message } from '../ui/message';
import { SEVERITY_COLOURS, SeverityIcon } from '../ui/severity';
import { useForm, type FieldProps } from './form-context';

export function controlId(path: Path): string {
  return `field-${encodeURIComponent(formatPath(path))}`;
}

interface ControlAttributes {
  id: string;
  /** It writes to the text at once, so undo in it is the workspace's. */
  'data-shared-undo': true;
  'aria-label': string;
  'aria-invalid': boolean;
  'aria-required': boolean;
  'aria-description'?: string;
}

export function useControl({
  path,
  label,
  required = false,
  schema,
}: FieldProps): ControlAttributes {
  const field = formatPath(path);
  const error = useForm().problems.find(
    (problem) => problem.field === field && problem.severity === 'error',
  );
  return {
    id: controlId(path),
    'data-shared-undo': true,
    'aria-label': label,
    'aria-invalid': error !== undefined,
    'aria-required': required,
    'aria-description': (error?.message ?? schema.description)?.replaceAll('`', ''),
  };
}

export function FieldProblems({ path }: { path: Path }): ReactNode {
  const field = formatPath(path);
  const problems = useForm().problems.filter((problem) => problem.field === field);
  return problems.map((problem, index) => (
    <div key={index} className={clsx('flex gap-1.5 text-sm', SEVERITY_COLOURS[problem.severity])}>
      <SeverityIcon severity={problem.severity} className="mt-0.5" />
      <div className="flex min-w-0 flex-col items-start">
        <p>
          <Message text={problem.message} />
        </p>
        <FixButton problem={problem} />
      </div>
    </div>
  ));
}

/** A button, since a tooltip opens neither by a tap nor by the keyboard alone. */
export function Help({ text, about }: { text: string | undefined; about: string }): ReactNode {
  if (!text) return null;
  return (
    <Popover.Root>
      <Popover.Trigger
        data-help
        aria-label={`Help: ${about}`}
        title={text.replaceAll('`', '')}
        className="-m-1.5 grid size-6 shrink-0 place-items-center rounded-md text-muted hover:text-accent"
      >
        <CircleHelp className="size-3!" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={about}
          side="top"
          collisionPadding={8}
          className="z-50 max-w-72 rounded-md border bg-raised px-2 py-1 text-sm shadow-md outline-none"
        >
          <Message text={text} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface FieldFrameProps extends FieldProps {
  children: ReactNode;
  /** Stands at the end of the label's line. */
  aside?: ReactNode;
}

/** A field's label, help and problems around its control. */
export function FieldFrame({
  schema,
  path,
  label,
  required,
  bare,
  aside,
  children,
}: FieldFrameProps): ReactNode {
  const isGroup = schema.type === 'array' || schema.type === 'object';
  const Label = isGroup ? 'span' : 'label';
  return (
    <div
      data-path={JSON.stringify(path)}
      data-field={formatPath(path)}
      role={isGroup ? 'group' : undefined}
      aria-label={isGroup ? label : undefined}
      className="flex min-w-0 flex-1 scroll-my-10 flex-col gap-1 rounded-sm data-current:bg-accent-soft data-current:shadow-[0_0_0_4px_var(--color-accent-soft)]"
    >
      {!bare && (
        <div className="flex items-center gap-1.5 text-sm">
          <Label htmlFor={isGroup ? undefined : controlId(path)} className="truncate font-medium">
            {label}
          </Label>
          <Help text={schema.description} about={label} />
          {required && !aside && <span className="ml-auto text-xs text-muted">required</span>}
          {aside}
        </div>
      )}
      {children}
      <FieldProblems path={path} />
    </div>
  );
}
