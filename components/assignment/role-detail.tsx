import { ArrowLeft } from 'lucide-react';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import type { Agent } from '@/lib/core/review/assignment/agents';
import type { RoleOverview } from '@/lib/core/review/assignment/assignment';
import { useSession } from '@/lib/session/context';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useAnswer } from '../ui/use-answer';
import { RoleSections } from './role-sections';

interface RoleDetailProps {
  /** A new object whenever the workspace or the agents change. */
  overview?: RoleOverview;
  agents?: Agent[];
  /** It was opened from the list, which a narrow pane then hides. */
  shown: boolean;
  onBack: () => void;
}

export function RoleDetail({ overview, agents, shown, onBack }: RoleDetailProps): ReactNode {
  const session = useSession();
  const ask = useCallback(
    async () => overview && session.ask((engine) => engine.assignment(agents, overview.id)),
    [session, agents, overview],
  );
  const { result: role, error } = useAnswer(ask);

  // The keyboard's place would be lost with the list. In a wide pane the button cannot take it.
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!shown) return;
    const opener = document.activeElement;
    back.current?.focus();
    if (document.activeElement !== back.current) return;
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, [shown]);

  return (
    <section aria-label="Assignment" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-12 shrink-0 items-center gap-2 border-b px-3">
        <Button
          ref={back}
          small
          variant="ghost"
          icon={ArrowLeft}
          onClick={onBack}
          className="-ml-1.5 @4xl:hidden"
        >
          Roles
        </Button>
        {overview && (
          <>
            <h2 className="truncate font-semibold">{overview.name}</h2>
            <Badge>{overview.step === null ? 'blocked' : `step ${overview.step}`}</Badge>
          </>
        )}
      </div>
      {error && (
        <Notice banner severity="error">
          {error}
        </Notice>
      )}
      {role && role.id === overview?.id && (
        <div key={role.id} tabIndex={0} className="min-h-0 flex-1 overflow-auto">
          <RoleSections role={role} />
        </div>
      )}
    </section>
  );
}
