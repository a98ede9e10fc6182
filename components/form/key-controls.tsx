import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { isMap, type Value } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { childSchema } from '@/lib/core/schema/schema-at';
import { Button } from '../ui/button';
import { attempt } from '../ui/toasts';
import { controlId } from './field-frame';
import { useForm, type FieldProps } from './form-context';

interface KeyInputProps {
  name: string;
  onRename: (name: string) => void;
}

/** A key is renamed once it is complete: half a name could collide with another key. */
export function KeyInput({ name, onRename }: KeyInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed && typed !== name) onRename(typed);
    setTyped(undefined);
  };
  return (
    <input
      aria-label={`Name of ${name}`}
      value={typed ?? name}
      readOnly={useForm().locked}
      spellCheck={false}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit()}
      className="control font-mono text-sm"
    />
  );
}

const BLANKS: Record<string, Value> = {
  Text: '',
  Number: 0,
  'Yes or no': false,
  List: [],
  Group: {},
};

export function AddKey({ schema, path, value, label }: FieldProps): ReactNode {
  const { editor } = useForm();
  const [name, setName] = useState<string>();
  const [type, setType] = useState('Text');
  if (name === undefined) {
    return (
      <Button small variant="link" icon={Plus} className="self-start" onClick={() => setName('')}>
        Add to {label.toLowerCase()}
      </Button>
    );
  }

  const add = (): void => {
    if (name === '') return setName(undefined);
    if (isMap(value) && Object.hasOwn(value, name))
      throw new Error(`There already is a ${quote(name)} here.`);
    const blank = childSchema(schema, name)?.['x-type'] === 'object' ? {} : (BLANKS[type] ?? '');
    flushSync(() => editor.apply({ type: 'set', path: [...path, name], value: blank }));
    setName(undefined);
    document.getElementById(controlId([...path, name]))?.focus();
  };
  return (
    <form
      className="flex gap-1"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(add);
      }}
      onKeyDown={(event) => event.key === 'Escape' && setName(undefined)}
    >
      <input
        autoFocus
        aria-label={`New name in ${label}`}
        placeholder="Name"
        value={name}
        onChange={(event) => setName(event.target.value)}
        className="control font-mono text-sm"
      />
      {schema.additionalProperties === true && (
        <select
          aria-label="Type"
          value={type}
          onChange={(event) => setType(event.target.value)}
          className="control w-auto! shrink-0"
        >
          {Object.keys(BLANKS).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
      <Button type="submit">Add</Button>
    </form>
  );
}
