import { useState, type ReactNode } from 'react';
import { listAt, type Value } from '@/lib/core/document/value';
import { Segmented } from '../ui/segmented';
import { attempt } from '../ui/toasts';
import { useForm, type FieldProps } from './form-context';
import { Inherited, inheritedWithin } from './inherited';
import { ListField, type RenderField } from './list-field';
import { WordsField } from './words-field';

type Mode = 'any' | 'listed' | 'none';

/** No list means any tool and an empty list means none, so the two never blur into each other. */
export function AllowListField(props: FieldProps & { Field: RenderField }): ReactNode {
  const { path, value, label } = props;
  const scope = useForm();
  const { editor, locked } = scope;
  const [listing, setListing] = useState(false);
  // Trying another choice and coming back should not cost the list.
  const [lastList, setLastList] = useState<Value[]>([]);
  // In a client's own file a key without a value is a list too, and gives no tools.
  const isClients = props.schema['x-widget'] === 'limit-list';
  const tools =
    Array.isArray(value) || (isClients && value === null) ? listAt(value, []) : undefined;
  const emptyMode = listing ? 'listed' : 'none';
  const mode: Mode = !tools ? 'any' : tools.length > 0 ? 'listed' : emptyMode;

  const choose = (next: Mode): void => {
    setListing(next === 'listed');
    if (tools?.length) setLastList(tools);
    const list = next === 'listed' ? lastList : [];
    // As with typing, each choice is made on the text from before the first, so comments come back.
    attempt(() => editor.type(path, next === 'any' ? undefined : list));
  };
  const noun = isClients ? (props.schema.items?.title?.toLowerCase() ?? 'tool') : 'tool';
  const choices = [
    ['any', `Any ${noun}`],
    ['listed', 'Only these'],
    ['none', `No ${noun}s`],
  ] as const;
  const limitedByParent = inheritedWithin(scope, path).length > 0;
  return (
    <>
      <Segmented
        followsArrows
        label={label}
        value={mode}
        choices={choices}
        disabled={locked}
        onChange={choose}
      />
      {mode === 'any' && !isClients && (
        <p className="text-sm text-muted">
          {limitedByParent
            ? 'No limit of its own, but its parents allow only these:'
            : 'No limit of its own, apart from denied tools.'}
        </p>
      )}
      {tools?.length === 0 && (
        <p className="text-sm text-muted">The agent can use no {noun} at all.</p>
      )}
      {mode === 'any' && <Inherited path={path} />}
      {mode === 'listed' && (isClients ? <WordsField {...props} /> : <ListField {...props} />)}
    </>
  );
}
