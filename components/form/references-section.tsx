import { useCallback, type ReactNode } from 'react';
import { useSession, useWorkspace } from '@/lib/store/context';
import { ReferenceList } from '../ui/reference-list';
import { useAnswer } from '../ui/use-answer';
import { useRested } from '../ui/use-rested';
import { Collapsible } from './collapsible';

/** What the open item names, and what names it, each with its file and line. */
export function ReferencesSection({ id }: { id: string }): ReactNode {
  const session = useSession();
  const analysed = useRested(useWorkspace((state) => state.analysed));
  const { result } = useAnswer(
    useCallback(
      async () => analysed && session.ask((engine) => engine.references(id)),
      [session, id, analysed],
    ),
  );
  if (!result) return null;

  const sections = [
    ['Uses', result.uses],
    ['Used by', result.usedBy],
  ] as const;
  return sections.map(
    ([title, lines]) =>
      lines.length > 0 && (
        <Collapsible key={title} title={title} filled holds={() => false}>
          <ReferenceList label={title} lines={lines} />
        </Collapsible>
      ),
  );
}
