import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCollection, startsWithPath } from '@/lib/core/document/value';
import { useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { Button, IconButton } from '../ui/button';
import { attempt } from '../ui/toasts';
import { valueText } from '../ui/value-text';
import { AllowListField } from './allow-list-field';
import { controlId, FieldFrame, FieldProblems, Help } from './field-frame';
import { concreteSchema, fits, isLongText } from './field-model';
import { Collapsible } from './collapsible';
import { useForm, type FieldProps } from './form-context';
import { Inherited, inheritedWithin } from './inherited';
import { ListField } from './list-field';
import { ObjectField } from './object-field';
import { PromptTools } from './prompt-editor';
import { ChoiceControl, NumberControl, SwitchControl, TextControl } from './scalar-controls';
import { ToolPicker } from './tool-picker';
import { WordsField } from './words-field';

/** A value of the wrong type is shown as it is. A control would overwrite it at a touch. */
function Misfit({ path, value, label }: FieldProps): ReactNode {
  const { editor, locked } = useForm();
  const isItem = typeof path.at(-1) === 'number';
  return (
    <div className="flex items-start gap-1">
      <pre className="control border-dashed border-error! bg-canvas! font-mono text-sm whitespace-pre-wrap wrap-anywhere">
        {valueText(value ?? null)}
      </pre>
      {!locked && !isItem && (
        <IconButton
          icon={X}
          label={`Remove ${label}`}
          className="mt-0.75"
          onClick={() => attempt(() => editor.remove(path))}
        />
      )}
    </div>
  );
}

function Control(props: FieldProps): ReactNode {
  const { schema, value } = props;
  const canRetype = schema.type === 'string' && !isCollection(value);
  if (!fits(schema, value) && !canRetype) return <Misfit {...props} />;
  const widget = schema['x-widget'];
  if (widget === 'allow-list' || widget === 'limit-list')
    return <AllowListField {...props} Field={Field} />;
  if (widget === 'words') return <WordsField {...props} />;
  if (schema.type === 'array') return <ListField {...props} Field={Field} />;
  if (schema.type === 'object') return <ObjectField {...props} Field={Field} />;
  if (schema.type === 'boolean') return <SwitchControl {...props} />;
  if (schema.type === 'integer' || schema.type === 'number') return <NumberControl {...props} />;
  return schema.enum ? <ChoiceControl {...props} /> : <TextControl {...props} />;
}

function LabelledSwitch(props: FieldProps): ReactNode {
  const { schema, path, label } = props;
  return (
    <FieldFrame {...props} bare>
      <div className="flex items-center gap-1.5 text-sm font-medium">
        <SwitchControl {...props} />
        <label htmlFor={controlId(path)}>{label}</label>
        <Help text={schema.description} about={label} />
      </div>
    </FieldFrame>
  );
}

/** Typing a name moves no file, and changes no prose. */
function RenameLink(): ReactNode {
  const { id, locked } = useForm();
  if (locked) return null;
  return (
    <Button
      small
      variant="link"
      className="-my-1  ml-auto"
      onClick={() => openDialog('rename', id)}
    >
      Rename everywhere…
    </Button>
  );
}

/** Any field, by its schema. */
export function Field(given: FieldProps): ReactNode {
  const props = { ...given, schema: concreteSchema(given.schema, given.value) };
  const { schema, path, value, label, bare } = props;
  const scope = useForm();
  const isClientsName = useWorkspace(
    (state) => path.join() === 'name' && state.detail?.base !== undefined,
  );
  if (!bare && schema.type === 'boolean' && fits(schema, value))
    return <LabelledSwitch {...props} />;
  if (!bare && schema.type === 'object' && schema.properties) {
    const filled = value !== undefined || inheritedWithin(scope, path).length > 0;
    return (
      <Collapsible
        nested
        title={label}
        description={schema.description}
        filled={filled}
        holds={(field) => startsWithPath(field, path)}
      >
        <Field {...props} bare />
      </Collapsible>
    );
  }
  return (
    <FieldFrame
      {...props}
      aside={schema['x-widget'] === 'allow-list' ? <ToolPicker /> : isClientsName && <RenameLink />}
    >
      {schema['x-widget'] !== 'allow-list' && <Inherited path={path} />}
      <Control {...props} />
      {isLongText(schema) && fits(schema, value) && <PromptTools {...props} />}
    </FieldFrame>
  );
}

/** The fields of a map that have no section of their own. */
export function LooseFields(props: FieldProps & { except: readonly string[] }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <ObjectField {...props} Field={Field} />
      <FieldProblems path={props.path} />
    </div>
  );
}
