import type { ReactNode } from 'react';
import { count } from '@/lib/core/document/wording';

interface ConsentProps {
  given: boolean;
  disabled?: boolean;
  onChange: (given: boolean) => void;
}

/** An explicit yes to something that loses or widens. */
export function Consent({
  given,
  disabled,
  onChange,
  children,
}: ConsentProps & { children: ReactNode }): ReactNode {
  return (
    <label className="flex items-center gap-2 font-medium text-error max-sm:w-full">
      <input
        type="checkbox"
        checked={given}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
        className="size-4 shrink-0 accent-error"
      />
      {children}
    </label>
  );
}

export function WideningConsent({
  widened,
  ...rest
}: ConsentProps & { widened: number }): ReactNode {
  if (widened === 0) return null;
  return <Consent {...rest}>Export, although {count(widened, 'limit')} will not hold</Consent>;
}
