import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Message } from './message';

interface NameDialogProps {
  title: string;
  description: string;
  action: string;
  initial?: string;
  /** Choices that stand above the name. */
  lead?: ReactNode;
  /** What is made needs no name. */
  isNameless?: boolean;

  /** What is wrong with a name, if anything. */
  check?: (name: string) => string | undefined;
  onSubmit: (name: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function NameDialog({
  title,
  description,
  action,
  initial = '',
  isNameless,
  ...props
}: NameDialogProps): ReactNode {
  const formId = useId();
  const [typed, setTyped] = useState(initial);
  const name = isNameless ? '' : typed.trim();
  const fault = name ? props.check?.(name) : undefined;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    props.onSubmit(name);
    props.onClose();
  };
  const footer = (
    <Button
      type="submit"
      form={formId}
      variant="primary"
      disabled={(!name && !isNameless) || fault !== undefined}
    >
      {action}
    </Button>
  );
  return (
    <Dialog title={title} description={description} onClose={props.onClose} footer={footer}>
      <form id={formId} onSubmit={submit} className="flex flex-col gap-3">
        {props.lead}
        <label hidden={isNameless} className="flex flex-col gap-1 text-sm font-medium">
          Name
          <input
            data-first-focus
            className="control text-base font-normal"
            value={typed}
            maxLength={120}
            onFocus={(event) => event.target.select()}
            aria-invalid={fault !== undefined}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        {fault && (
          <p role="alert" className="text-sm text-error">
            <Message text={fault} />
          </p>
        )}
        {props.children}
      </form>
    </Dialog>
  );
}
