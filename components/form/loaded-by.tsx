import type { ReactNode } from 'react';
import { clientById } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import { joinWords, quote } from '@/lib/core/document/wording';
import type { When } from '@/lib/core/formats/loading';
import type { Loading } from '@/lib/core/language/set-up/offers';
import type { RoleSummary } from '@/lib/core/language/summary';
import { useSession, useWorkspace } from '@/lib/session/context';
import { roleById } from '@/lib/session/state';
import { Message } from '../ui/message';

const TIMES: Record<When, string> = {
  start: 'at the start',
  listed: 'by name and description at the start, and whole on use',
  files: 'when the work reaches its files',
  use: 'on use',
};

function clientName({ client, name, onlyIn }: Loading, role: RoleSummary): string {
  const label = onlyIn ?? clientById(client)?.label ?? client;
  return name === role.name ? label : `${label} (as ${quote(name)})`;
}

function sentenceOf(role: RoleSummary): string {
  const loadings = role.loadings.filter(({ client }) => !clientById(client)?.isConvention);
  if (loadings.length === 0) return 'No client loads this.';
  return Array.from(
    groupBy(loadings, ({ when }) => when),
    ([when, clients]) => {
      const names = joinWords(clients.map((loading) => clientName(loading, role)));
      return `Loaded by ${names}${role.item === 'agent' ? '' : ` ${TIMES[when]}`}.`;
    },
  ).join(' ');
}

/** Which clients load the open item, and when. */
export function LoadedBy({ role }: { role: RoleSummary }): ReactNode {
  const session = useSession();
  const skill = useWorkspace((state) => roleById(state, role.partOf));
  if (!role.base || (role.item === 'file' && !skill)) return null;

  return (
    <p className="border-b px-3 py-2 text-sm text-muted">
      {skill && role.loadings.length === 0 ? (
        <>
          A file of the skill{' '}
          <button
            type="button"
            onClick={() => session.open(skill.id)}
            className="font-medium text-accent"
          >
            {skill.name}
          </button>
          .
        </>
      ) : (
        <Message text={sentenceOf(role)} />
      )}
      {role.isPrivate && ' It is private, and is never exported, or shared unasked.'}
    </p>
  );
}
