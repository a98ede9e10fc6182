import { useCallback, useState, type ReactNode } from 'react';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useHasServer } from '@/lib/session/host';
import { Dialog } from '../ui/dialog';
import { Keys } from '../ui/keys';
import { matchesWords, SearchList, type SearchItem } from '../ui/search-list';
import { attempt } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { COMMANDS, isAvailable } from './commands';

const MOST_ROLES = 20;

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const hasServer = useHasServer();
  const roles = useWorkspace((state) => state.roles);
  const [query, setQuery] = useState('');
  const { result: hits = [], pending } = useAnswer(
    useCallback(() => session.ask((engine) => engine.search(query)), [session, query]),
  );

  // After the dialog has handed focus back, so that the action can move it on.
  const afterClosing = (action: () => unknown) => (): void => {
    onClose();
    setTimeout(() => setTimeout(() => attempt(action)));
  };
  const commands = COMMANDS.filter(
    (command) => matchesWords(command.label, query) && isAvailable(command, session, hasServer),
  ).map(({ label, keys, run }): SearchItem => ({
    key: label,
    label,
    hint: keys && <Keys keys={keys} />,
    run: afterClosing(() => run(session)),
  }));
  const found = roles
    .filter(({ name, description = '' }) => matchesWords(`${name} ${description}`, query))
    .sort((a, b) => Number(b.name === query) - Number(a.name === query))
    .slice(0, MOST_ROLES)
    .map(({ id, name, description }): SearchItem => ({
      key: id,
      label: name,
      hint: description,
      run: afterClosing(() => session.open(id)),
    }));
  const lines = (pending ? [] : hits).map(({ id, path, position, name, excerpt }): SearchItem => ({
    key: `${id} ${position.line}`,
    label: excerpt,
    hint: `${name}:${position.line}`,
    run: afterClosing(() => session.reveal({ id, path, position, source: 'link' })),
  }));

  return (
    <Dialog
      title="Search or run"
      description="Commands, roles, and the text of every file."
      onClose={onClose}
    >
      <SearchList
        label="Type to search"
        query={query}
        onQuery={setQuery}
        groups={[
          ['Commands', commands],
          ['Roles', found],
          ['Text', lines],
        ]}
      />
    </Dialog>
  );
}
