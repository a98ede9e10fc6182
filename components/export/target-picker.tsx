import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { TARGETS } from '@/lib/core/clients/targets';
import { Button } from '../ui/button';

interface TargetPickerProps {
  chosen: readonly string[];
  onChange: (targets: string[]) => void;
}

export function TargetPicker({ chosen, onChange }: TargetPickerProps): ReactNode {
  return (
    <div role="group" aria-label="Targets" className="flex flex-wrap gap-1.5">
      {TARGETS.map(({ id, label }) => {
        const on = chosen.includes(id);
        return (
          <Button
            key={id}
            small
            icon={on ? Check : undefined}
            aria-pressed={on}
            onClick={() => onChange(on ? chosen.filter((other) => other !== id) : [...chosen, id])}
            className="h-7! px-2! aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}
