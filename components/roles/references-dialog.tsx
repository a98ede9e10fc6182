import { useCallback, type ReactNode } from 'react';
import { formatPath } from '@/lib/core/document/value';
import type { Mention } from '@/lib/core/language/mentions';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/store/context';
import { Dialog } from '../ui/dialog';
import { useAnswer } from '../ui/use-answer';

export function ReferencesDialog({
  role,
  onClose,
}: {
  role: RoleSummary;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const roles = useWorkspace((state) => state.roles);
  const { result: mentions } = useAnswer(
    useCallback(() => session.ask((engine) => engine.mentions(role.id)), [session, role.id]),
  );
  const names = new Map(roles.map(({ id, name }) => [id, name]));
  const reveal = ({ id, path }: Mention): void => {
    onClose();
    session.reveal({ id, path, source: 'link' });
  };
  return (
    <Dialog
      title={`References to ${role.name}`}
      description="The places where other roles name it."
      onClose={onClose}
    >
      {mentions?.length === 0 && <p className="text-muted">No role names it.</p>}
      <ul className="-mx-2">
        {mentions?.map((mention, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => reveal(mention)}
              className="w-full rounded-md px-2 py-1 text-left hover:bg-hover"
            >
              <span className="font-medium">{names.get(mention.id)}</span>{' '}
              {mention.how.replace('_', ' ')} it
              <span className="block font-mono text-xs text-muted">{formatPath(mention.path)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
