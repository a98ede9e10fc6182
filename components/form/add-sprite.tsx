import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Path } from '@/lib/core/document/value';
import { stepFor } from '@/lib/core/review/graph/sprite-operations';
import { useSession } from '@/lib/session/context';
import type { Schema } from '@/schemas';
import { Button } from '../ui/button';
import { SearchPopover } from '../ui/role-search';
import { attempt } from '../ui/toasts';
import { useForm } from './form-context';
import { SpriteChoices } from './sprite-picker';

/** What a sprite is in a list: a step of a chain, an id, or a council's whole copy of it. */
type Entry = 'step' | 'id' | 'copy';

export function spriteEntryOf({ items }: Schema): Entry | undefined {
  const widget = items?.['x-widget'];
  if (widget === 'sprite') return 'id';
  if (items?.properties?.order && items.properties.sprite_id) return 'step';
  return items?.properties?.system_prompt ? 'copy' : undefined;
}

interface AddSpriteProps {
  entry: Entry;
  /** The list, and its length. */
  path: Path;
  length: number;
  children: ReactNode;
}

/** Adds a whole entry for a sprite that is picked, so that the list is never half filled in. */
export function AddSprite({ entry, path, length, children }: AddSpriteProps): ReactNode {
  const { editor } = useForm();
  const session = useSession();
  const add = async (uuid: string): Promise<void> => {
    const sprite = await session.ask((engine) => engine.sprite(uuid));
    const entries = { id: uuid, copy: sprite, step: stepFor(sprite, length) };
    editor.apply({ type: 'set', path: [...path, length], value: entries[entry] });
  };
  return (
    <SearchPopover
      label="Sprites"
      trigger={
        <Button small variant="link" icon={Plus} className="self-start">
          {children}
        </Button>
      }
    >
      {(close) => (
        <SpriteChoices
          onPick={(uuid) => {
            attempt(() => add(uuid));
            close();
          }}
        />
      )}
    </SearchPopover>
  );
}
