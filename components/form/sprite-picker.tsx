import { ChevronDown } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { sameValue } from '@/lib/core/document/value';
import { useSession, useWorkspace } from '@/lib/session/context';
import { IconButton } from '../ui/button';
import { SearchPopover } from '../ui/role-search';
import { matchesWords, SearchList } from '../ui/search-list';
import { attempt } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';
import { useForm, type FieldProps } from './form-context';

const MOST_SHOWN = 50;

export function SpriteChoices({ onPick }: { onPick: (uuid: string) => void }): ReactNode {
  const session = useSession();
  const [query, setQuery] = useState('');
  const { result: sprites = [] } = useAnswer(
    useCallback(() => session.ask((engine) => engine.sprites()), [session]),
  );
  const items = sprites
    .filter(({ name, actions }) => matchesWords(`${name} ${actions.join(' ')}`, query))
    .slice(0, MOST_SHOWN)
    .map(({ uuid, name, actions }) => ({
      key: uuid,
      label: name,
      hint: actions.join(', '),
      run: () => onPick(uuid),
    }));
  return (
    <SearchList
      label="Find a sprite"
      query={query}
      onQuery={setQuery}
      groups={[['Sprites', items]]}
    />
  );
}

/** Fills in a sprite's id, and says whose id the field holds. */
export function SpritePicker({ path }: Pick<FieldProps, 'path'>): ReactNode {
  const { id, editor, locked } = useForm();
  const name = useWorkspace(({ roles }) => {
    const link = roles
      .find((role) => role.id === id)
      ?.links.find((known) => sameValue([...known.path], [...path]));
    return link?.toPart?.name ?? roles.find((role) => role.id === link?.to)?.name;
  });
  const pick = (value: string): void => attempt(() => editor.apply({ type: 'set', path, value }));
  return (
    <>
      {!locked && (
        <SearchPopover
          label="Sprites"
          trigger={
            <IconButton
              icon={ChevronDown}
              label="Pick a sprite"
              className="absolute top-0.75 right-1 bg-surface"
            />
          }
        >
          {(close) => (
            <SpriteChoices
              onPick={(uuid) => {
                pick(uuid);
                close();
              }}
            />
          )}
        </SearchPopover>
      )}
      {name !== undefined && <p className="truncate pt-0.5 text-sm text-muted">{name}</p>}
    </>
  );
}
