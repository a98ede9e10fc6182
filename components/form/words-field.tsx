import clsx from 'clsx';
import { X } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import type { Operation } from '@/lib/core/document/edit/operation';
import { splitList } from '@/lib/core/document/split-list';
import { formatPath, listAt } from '@/lib/core/document/value';
import { IconButton } from '../ui/button';
import { Options } from '../ui/options';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';
import { attempt } from '../ui/toasts';
import { valueText } from '../ui/value-text';
import { controlId, FieldProblems } from './field-frame';
import { useForm, type FieldProps } from './form-context';

/** A list of short names, such as tools or skills, as a row of chips. */
export function WordsField({ schema, path, value, label }: FieldProps): ReactNode {
  const { editor, locked, problems } = useForm();
  const [typed, setTyped] = useState('');
  const words = listAt(value, []);
  const noun = (schema.items?.title ?? 'entry').toLowerCase();
  const offered = (schema.items?.examples ?? []).filter((example) => !words.includes(example));
  const id = controlId(path);

  const add = (text: string): void => {
    const added = splitList(text).filter((word) => !words.includes(word));
    const operations: Operation[] = Array.isArray(value)
      ? added.map((word, index) => ({
          type: 'set',
          path: [...path, words.length + index],
          value: word,
        }))
      : [{ type: 'set', path, value: added }];
    setTyped('');
    if (added.length > 0)
      attempt(() =>
        editor.together(() => operations.forEach((operation) => editor.apply(operation))),
      );
  };
  const remove = (index: number): void => {
    // Without its list an agent has every tool, so an emptied one stays.
    if (schema['x-widget'] === 'limit-list')
      editor.apply({ type: 'remove', path: [...path, index] });
    else editor.remove([...path, index]);
    document.getElementById(id)?.focus();
  };
  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const isPicked =
      !(nativeEvent instanceof InputEvent) || nativeEvent.inputType === 'insertReplacementText';
    if (isPicked && offered.includes(target.value)) add(target.value);
    else setTyped(target.value);
  };
  const hasProblem = (index: number): boolean =>
    problems.some(({ field }) => field === formatPath([...path, index]));

  return (
    <>
      <div className="control flex! flex-wrap items-center gap-1 p-1! focus-within:border-accent">
        {words.slice(0, MOST_ROWS).map((word, index) => (
          <span
            key={index}
            data-field={formatPath([...path, index])}
            className={clsx(
              'flex min-h-6 max-w-full items-center rounded-sm pl-1.5 font-mono text-sm data-current:bg-accent-soft',
              hasProblem(index) ? 'bg-warning-soft' : 'bg-hover',
              locked && 'pr-1.5',
            )}
          >
            <span className="min-w-0 wrap-anywhere">{valueText(word)}</span>
            {!locked && (
              <IconButton
                icon={X}
                label={`Remove ${valueText(word)} from ${label}`}
                onClick={() => attempt(() => remove(index))}
              />
            )}
          </span>
        ))}
        {locked && words.length === 0 && <span className="px-1 text-sm text-muted">None</span>}
        {!locked && (
          <input
            id={id}
            aria-label={`Add to ${label}`}
            placeholder={`Add ${noun}`}
            list={`${id}-choices`}
            autoComplete="off"
            spellCheck={false}
            data-shared-undo={typed === '' || undefined}
            value={typed}
            onChange={onChange}
            onKeyDown={({ key, nativeEvent }) =>
              key === 'Enter' && !nativeEvent.isComposing && add(typed)
            }
            onBlur={() => add(typed)}
            className="h-6 w-24 flex-auto px-1 text-sm outline-none!"
          />
        )}
        <Options id={`${id}-choices`} values={offered} />
      </div>
      <OverflowNote total={words.length} />
      {words.slice(0, MOST_ROWS).map((_, index) => (
        <FieldProblems key={index} path={[...path, index]} />
      ))}
    </>
  );
}
