import clsx from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPath, isCollection, isMap, valueAt, type Value } from '@/lib/core/document/value';
import { childSchema } from '@/lib/core/schema/schema-at';
import { IconButton } from '../ui/button';
import { MOST_ROWS, OverflowNote } from '../ui/overflow-note';
import { attempt } from '../ui/toasts';
import { inferSchema } from './field-model';
import { useForm, type FieldProps } from './form-context';
import { AddKey, KeyInput } from './key-controls';
import type { RenderField } from './list-field';

interface ObjectFieldProps extends FieldProps {
  Field: RenderField;
  /** Keys that are shown elsewhere. */
  except?: readonly string[];
}

interface EntryProps extends ObjectFieldProps {
  name: string;
  item: Value;
}

/** A key that the user named: in a map, or one that the schema does not know. */
function Entry({ schema, path, name, item, Field }: EntryProps): ReactNode {
  const { editor, locked } = useForm();
  const itemPath = [...path, name];
  const nested = isCollection(item);
  const rename = (key: string): void =>
    attempt(() => editor.apply({ type: 'rename', path: itemPath, key }));
  return (
    <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)_auto] items-start gap-1">
      <div className={clsx(nested && 'col-span-2')}>
        <KeyInput name={name} onRename={rename} />
      </div>
      <div className={clsx(nested && 'col-span-3 row-start-2 ml-1 border-l pl-2.5')}>
        <Field
          bare
          schema={childSchema(schema, name) ?? inferSchema(item)}
          path={itemPath}
          value={item}
          label={name}
        />
      </div>
      {!locked && (
        <IconButton
          icon={X}
          label={`Remove ${name}`}
          className="mt-0.75"
          onClick={() => attempt(() => editor.remove(itemPath))}
        />
      )}
    </div>
  );
}

export function ObjectField(props: ObjectFieldProps): ReactNode {
  const { schema, path, value, except = [], Field } = props;
  const { locked, leading } = useForm();
  const properties = schema.properties ?? {};
  const known = Object.entries(properties).filter(
    ([key]) => !except.includes(key) && !leading.includes(formatPath([...path, key])),
  );
  const others = Object.entries(isMap(value) ? value : {}).filter(
    ([key]) => !Object.hasOwn(properties, key) && !except.includes(key),
  );
  const canAdd = Boolean(schema.additionalProperties) && !locked;

  return (
    <div className="flex flex-col gap-3">
      {known.map(([key, child]) => (
        <Field
          key={key}
          schema={child}
          path={[...path, key]}
          value={valueAt(value, [key])}
          label={child.title ?? key}
          required={schema.required?.includes(key)}
        />
      ))}
      {(others.length > 0 || canAdd) && (
        <div className="flex flex-col gap-1">
          {others.slice(0, MOST_ROWS).map(([name, item], index) => (
            <Entry key={index} {...props} name={name} item={item} />
          ))}
          <OverflowNote total={others.length} />
          {canAdd && <AddKey {...props} />}
        </div>
      )}
      {locked && known.length + others.length === 0 && (
        <span className="text-sm text-muted">None</span>
      )}
    </div>
  );
}
