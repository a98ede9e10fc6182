import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { useSession, useWorkspace } from '@/lib/session/context';
import { Segmented } from '../ui/segmented';

const CHOICES = [
  ['strict', 'Strict'],
  ['lenient', 'Lenient'],
] as const;

/** Shown only where it makes a difference. */
export function StrictnessSwitch(): ReactNode {
  const session = useSession();
  const lenient = useWorkspace((state) => state.lenient);
  const hasIris = useWorkspace((state) =>
    state.roles.some(({ kind }) => kindById(kind)?.canBeLenient),
  );
  if (!hasIris) return null;
  return (
    <div className="mr-1.5 flex items-center gap-2 text-sm text-muted">
      IRIS
      <Segmented
        label="IRIS validation"
        value={lenient ? 'lenient' : 'strict'}
        choices={CHOICES}
        onChange={(choice) => session.setLenient(choice === 'lenient')}
      />
    </div>
  );
}
