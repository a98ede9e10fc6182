import clsx from 'clsx';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '../ui/button';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';
import { attempt } from '../ui/toasts';
import { AddSprite, spriteEntryOf } from './add-sprite';
import { inferSchema } from './field-model';
import { useForm, type FieldProps } from './form-context';

export type RenderField = (props: FieldProps) => ReactNode;

interface ListFieldProps extends FieldProps {
  /** Passed in, because fields and lists contain each other. */
  Field: RenderField;
}

export function ListField({ schema, path, value, label, Field }: ListFieldProps): ReactNode {
  const { editor, locked } = useForm();
  const list = useRef<HTMLDivElement>(null);
  const items = Array.isArray(value) ? value : [];
  // A new row exists only in the form until something is typed in it.
  const [draftAt, setDraftAt] = useState<number>();
  const rows = draftAt === items.length ? [...items, undefined] : items;
  const noun = schema.items?.title ?? 'Entry';
  // A chain's steps have numbers of their own, which start at 0.
  const firstNumber = schema.items?.properties?.order?.minimum ?? 1;

  const canAdd = !locked && items.length < Math.min(schema.maxItems ?? Infinity, MOST_ROWS);
  const spriteEntry = spriteEntryOf(schema);

  const focusIn = (index: number, selector: string): void =>
    list.current?.children[index]?.querySelector<HTMLElement>(selector)?.focus();
  const add = (): void => {
    flushSync(() => setDraftAt(items.length));
    focusIn(items.length, 'input, textarea, select, button:not([data-help])');
  };
  const move = (index: number, to: number): void => {
    flushSync(() => attempt(() => editor.apply({ type: 'move', path: [...path, index], to })));
    focusIn(to, `:scope > [data-row-tools] > :nth-child(${to < index ? 1 : 2})`);
  };
  const remove = (index: number): void => {
    setDraftAt(undefined);
    if (index === rows.length - 1) (list.current?.lastElementChild as HTMLElement | null)?.focus();
    if (index < items.length) attempt(() => editor.remove([...path, index]));
  };
  const onKeyDown = ({ key, shiftKey, target, nativeEvent }: KeyboardEvent): void => {
    const inField = target instanceof Element && target.matches('input, textarea');
    const isEnter = key === 'Enter' && !shiftKey && !nativeEvent.isComposing;
    if (isEnter && inField && !locked && schema.items?.type === 'string') add();
  };
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (draftAt !== items.length && !currentTarget.contains(relatedTarget)) setDraftAt(undefined);
  };

  return (
    <div ref={list} onBlur={onBlur} onKeyDown={onKeyDown} className="flex flex-col gap-1">
      {rows.slice(0, MOST_ROWS).map((item, index) => {
        const itemSchema = schema.items ?? inferSchema(item ?? items[0]);
        const name = `${noun} ${index + firstNumber}`;
        const isCard = (itemSchema.type ?? itemSchema['x-type']) === 'object';
        return (
          <div
            key={index}
            className={clsx(
              'relative flex items-start gap-1',
              isCard && 'rounded-lg border p-2.5 pt-8',
            )}
          >
            {isCard && <span className="absolute top-2 text-xs text-muted">{name}</span>}
            <Field bare schema={itemSchema} path={[...path, index]} value={item} label={name} />
            {!locked && (
              <div
                data-row-tools
                className={clsx('flex', isCard ? 'absolute top-1 right-1' : 'pt-0.75')}
              >
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  disabled={index === 0 || index >= items.length}
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${name} down`}
                  disabled={index >= items.length - 1}
                  onClick={() => move(index, index + 1)}
                />
                <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(index)} />
              </div>
            )}
          </div>
        );
      })}
      <OverflowNote total={items.length} />
      {locked && items.length === 0 && <span className="text-sm text-muted">None</span>}
      {canAdd && spriteEntry && (
        <AddSprite entry={spriteEntry} path={path} length={items.length}>
          Add {spriteEntry === 'copy' ? 'an existing sprite' : noun.toLowerCase()}
        </AddSprite>
      )}
      {canAdd && (spriteEntry ?? 'copy') === 'copy' && (
        <Button small variant="link" icon={Plus} className="self-start" onClick={add}>
          Add {schema.items ? noun.toLowerCase() : `to ${label}`}
        </Button>
      )}
    </div>
  );
}
