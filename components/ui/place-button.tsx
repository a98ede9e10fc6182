import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';

interface PlaceButtonProps extends ComponentProps<typeof Button> {
  noun: string;
  place: string;
}

/** Names the open workspace or folder in the top bar, as the trigger of its menu. */
export function PlaceButton({ noun, place, ...rest }: PlaceButtonProps): ReactNode {
  return (
    <Button
      data-place-menu
      variant="ghost"
      aria-label={`${noun}: ${place}`}
      className="min-w-0 shrink! text-ink!"
      {...rest}
    >
      <span className="truncate">{place}</span>
      <ChevronDown className="text-muted" />
    </Button>
  );
}
