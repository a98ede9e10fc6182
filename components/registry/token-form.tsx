import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../ui/button';

export const CLOSED_REASON =
  'Other machines can reach this server, so its owner must start it with `ROLESMITH_TOKEN` first.';

interface TokenFormProps extends ComponentProps<'form'> {
  wasWrong: boolean;
}

export function TokenForm({ wasWrong, children, ...rest }: TokenFormProps): ReactNode {
  return (
    <form className="flex w-full flex-col gap-1 text-left text-base text-ink" {...rest}>
      <label htmlFor="registry-token" className="text-sm font-medium">
        Registry token
      </label>
      <div className="flex gap-2">
        <input
          id="registry-token"
          name="token"
          type="password"
          required
          autoFocus
          autoComplete="current-password"
          aria-invalid={wasWrong}
          className="control font-mono"
        />
        <Button type="submit" variant="primary">
          Sign in
        </Button>
      </div>
      {wasWrong && (
        <p role="alert" className="text-sm text-error">
          That is not this registry’s token.
        </p>
      )}
      {children}
    </form>
  );
}
