import type { ReactNode } from 'react';
import { formatPath, startsWithPath, type Path } from '@/lib/core/document/value';
import type { Part } from '@/lib/core/resolve/merge';
import { OriginLink } from '../ui/origin-link';
import { MOST_ROWS } from '../ui/overflow-note';
import { valueText } from '../ui/value-text';
import { useForm, type FormScope } from './form-context';

/** The inherited parts of the resolved fields at or below `path`. */
export function inheritedWithin({ id, resolved }: FormScope, path: Path): Part[] {
  return resolved
    .filter((field) => startsWithPath(field.path, path))
    .flatMap(({ parts }) => parts.filter(({ origin }) => origin.id !== id));
}

/** What a field gets from the role's ancestors, greyed, each with its origin. */
export function Inherited({ path }: { path: Path }): ReactNode {
  const { id, resolved } = useForm();
  const field = formatPath(path);
  const parts = resolved
    .filter((candidate) => formatPath(candidate.path) === field)
    .flatMap((candidate) => candidate.parts.filter(({ origin }) => origin.id !== id));

  return parts.slice(0, MOST_ROWS).map(({ value, origin, keys }, index) => (
    <div
      key={index}
      className="flex items-start gap-1 rounded-md border border-dashed bg-canvas py-0.5 pr-0.5 pl-2"
    >
      <p className="line-clamp-3 min-w-0 flex-1 py-0.5 whitespace-pre-wrap text-muted wrap-anywhere">
        {keys && `${keys.join('.')}: `}
        {valueText(value)}
      </p>
      <OriginLink origin={origin} />
    </div>
  ));
}
