import { type ReactNode } from 'react';
import { useReferences } from '../ui/use-references';
import { ReferenceList } from '../ui/reference-list';
import { Collapsible } from './collapsible';

/** What the open item names, and what names it, each with its file and line. */
export function ReferencesSection({ id }: { id: string }): ReactNode {
  const result = useReferences(id);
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
