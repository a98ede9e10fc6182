import clsx from 'clsx';
import { useState, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import { isCollection, type Value } from '@/lib/core/document/value';
import { useWorkspace } from '@/lib/session/context';
import { openRole } from '@/lib/session/state';
import { Options } from '../ui/options';
import { attempt } from '../ui/toasts';
import { useControl } from './field-frame';
import { isLongText } from './field-model';
import { TOOL_SUGGESTIONS, useForm, type FieldProps } from './form-context';
import { RolePicker } from './role-picker';
import { RosterOptions } from './roster-options';
import { SpritePicker } from './sprite-picker';
import { useLeaving } from './use-leaving';

export function TextControl(props: FieldProps): ReactNode {
  const { schema, path, value } = props;
  const { editor, locked } = useForm();
  const control = useControl(props);
  const widget = schema['x-widget'];
  // A client may take these from the file's name, or from its configuration.
  const fallback = useWorkspace((state) => {
    const role = state.detail?.base && openRole(state);
    return { name: role?.ownName, description: role?.description }[path.join()];
  });

  const shared = {
    ...control,
    ...useLeaving(props),
    value: isCollection(value) ? '' : String(value ?? ''),
    readOnly: locked,
    placeholder: locked || !schema.examples ? fallback : `e.g. ${schema.examples.join()}`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
      attempt(() =>
        editor.type(path, widget === 'prompt' ? target.value : target.value || undefined),
      ),
  };
  if (widget === 'suggest' || widget === 'identity' || widget === 'trait') {
    const list = `${control.id}-choices`;
    return (
      <>
        <input
          {...shared}
          list={list}
          placeholder={undefined}
          autoComplete="off"
          className="control"
        />
        {widget === 'suggest' ? (
          <Options id={list} values={schema.examples ?? []} />
        ) : (
          <RosterOptions id={list} list={widget === 'trait' ? 'traits' : 'identities'} />
        )}
      </>
    );
  }
  if (widget === 'tool' || widget === 'role' || widget === 'sprite') {
    return (
      <div className="relative">
        <input
          {...shared}
          list={widget === 'tool' ? TOOL_SUGGESTIONS : undefined}
          autoComplete="off"
          spellCheck={false}
          className="control font-mono text-sm"
        />
        {widget === 'role' && <RolePicker path={path} />}
        {widget === 'sprite' && <SpritePicker path={path} />}
      </div>
    );
  }

  // A text area for short text too: an input would silently drop the line breaks of a value.
  const onKeyDown = (event: KeyboardEvent): void => {
    const breaksLine = event.key === 'Enter' && !event.nativeEvent.isComposing;
    if (breaksLine && !isLongText(schema) && !event.shiftKey) event.preventDefault();
  };
  return (
    <textarea
      {...shared}
      rows={isLongText(schema) ? 4 : 1}
      spellCheck={widget === 'code' ? false : undefined}
      onKeyDown={onKeyDown}
      className={clsx(
        'control resize-none',
        widget === 'prompt' ? 'h-[28dvh] resize-y!' : 'field-sizing-content',
        widget === 'prose' && 'max-h-64 min-h-18',
        !isLongText(schema) && 'max-h-40',
        widget === 'code' && 'py-1.25 font-mono text-sm',
      )}
    />
  );
}

export function NumberControl(props: FieldProps): ReactNode {
  const { schema, path, value } = props;
  const { editor, locked } = useForm();
  // Half-typed numbers such as "-" or "1." have no value to be shown from.
  const [typed, setTyped] = useState<{ text: string; means: Value | undefined }>();

  const onChange = ({ target: { value: text } }: ChangeEvent<HTMLInputElement>): void => {
    const number = text.trim() === '' ? NaN : Number(text);
    const clears = text === '' && schema.title !== undefined;
    const means = Number.isFinite(number) ? number : clears ? undefined : value;
    setTyped({ text, means });
    if (means !== value) attempt(() => editor.type(path, means));
  };
  const shown = typeof value === 'number' ? String(value) : '';
  return (
    <input
      {...useControl(props)}
      inputMode="decimal"
      readOnly={locked}
      placeholder={
        schema.maximum === undefined ? undefined : `${schema.minimum} to ${schema.maximum}`
      }
      value={typed && typed.means === value ? typed.text : shown}
      onChange={onChange}
      onBlur={() => setTyped(undefined)}
      className="control max-w-32"
    />
  );
}

export function ChoiceControl(props: FieldProps): ReactNode {
  const { schema, path, value, required } = props;
  const { editor, locked } = useForm();
  const choices = schema.enum ?? [];
  const current = typeof value === 'string' ? value : '';

  const onChange = ({ target }: ChangeEvent<HTMLSelectElement>): void =>
    attempt(() =>
      target.value ? editor.apply({ type: 'set', path, value: target.value }) : editor.remove(path),
    );
  return (
    <select
      {...useControl(props)}
      value={current}
      disabled={locked}
      onChange={onChange}
      className="control"
    >
      {(!required || current === '') && (
        <option value="">{required ? 'Choose…' : 'Not set'}</option>
      )}
      {current !== '' && !choices.includes(current) && <option>{current}</option>}
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

export function SwitchControl(props: FieldProps): ReactNode {
  const { schema, path, value } = props;
  const { editor, locked } = useForm();
  const onChange = ({ target: { checked } }: ChangeEvent<HTMLInputElement>): void =>
    attempt(() => editor.type(path, checked === schema.default ? undefined : checked));
  return (
    <input
      {...useControl(props)}
      type="checkbox"
      checked={value === true}
      disabled={locked}
      onChange={onChange}
      className="my-1"
    />
  );
}
