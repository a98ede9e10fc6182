import type { ReactNode } from 'react';
import { withoutSecrets } from '@/lib/core/document/secrets';
import {
  changedLines,
  withSharedOnce,
  type ChangeGroup,
} from '@/lib/core/review/changes/change-text';
import type { Change } from '@/lib/core/review/changes/change';
import type { RoleDifference } from '@/lib/core/review/changes/compare';
import { tallyOfAccess } from '@/lib/core/review/changes/diff-text';
import { shortened, Words } from './words';

const LINE_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed' };

function ChangeItem({ change, room }: { change: Change; room: number }): ReactNode {
  const text = shortened(changedLines(change).join('\n'), room);
  return (
    <li className={change.widened ? 'gains' : undefined}>
      <Words text={change.detail} />
      {change.from !== undefined && <span className="muted"> From {change.from}.</span>}
      {text !== '' && (
        <pre>
          {text.split('\n').map((line, index) => (
            <span key={index} className={LINE_CLASSES[line.charAt(0)]}>
              {`${line}\n`}
            </span>
          ))}
        </pre>
      )}
    </li>
  );
}

function GroupCard({
  group: { differences, changes },
  room,
}: {
  group: ChangeGroup;
  room: number;
}): ReactNode {
  const [first, second] = differences;
  const gains = changes.some(({ widened }) => widened);
  return (
    <article data-found className={gains ? 'card gains' : 'card'}>
      <h3>
        {differences.map(({ name }) => withoutSecrets(name)).join(', ')}{' '}
        {first && !second && (
          <span className="muted">
            {[first.kind, first.status, first.file !== first.name && first.file]
              .filter(Boolean)
              .join(' · ')}
          </span>
        )}{' '}
        {gains && <span className="badge">gains access</span>}
      </h3>
      <ul>
        {changes.map((change, index) => (
          <ChangeItem key={index} change={change} room={room} />
        ))}
      </ul>
    </article>
  );
}

/** `room` is the bytes that all the texts may take. */
export function DifferencesSection({
  differences,
  room,
}: {
  differences: readonly RoleDifference[];
  room: number;
}): ReactNode {
  const groups = withSharedOnce(differences);
  const texts = groups.flatMap(({ changes }) => changes).filter(({ abridged }) => abridged).length;
  return (
    <>
      <p>{tallyOfAccess(differences)}</p>
      {groups.map((group, index) => (
        <GroupCard key={index} group={group} room={room / Math.max(texts, 1)} />
      ))}
    </>
  );
}
