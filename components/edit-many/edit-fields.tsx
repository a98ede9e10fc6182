import { useId, type ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { BODY } from '@/lib/core/document/markdown/body';
import { splitList } from '@/lib/core/document/split-list';
import type { ManyEdit } from '@/lib/core/review/edit-many';
import { toolNameFault } from '@/lib/core/tools/tool-fault';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { useWorkspace } from '@/lib/session/context';
import { useSelected } from '@/lib/session/selection';
import type { Schema } from '@/schemas';
import { Options } from '../ui/options';
import { Segmented } from '../ui/segmented';

export const ACTIONS = [
  ['deny', 'Deny'],
  ['allow', 'Allow'],
  ['set', 'Set a field'],
  ['replace', 'Replace'],
] as const;

export interface Wish {
  action: (typeof ACTIONS)[number][0];
  tool: string;
  key: string;
  value: string;
  old: string;
  replacement: string;
}

export const NO_WISH: Wish = {
  action: 'deny',
  tool: '',
  key: '',
  value: '',
  old: '',
  replacement: '',
};

/** Undefined while there is too little to go on. Throws for a tool's name that cannot be meant. */
export function manyEditOf({
  action,
  tool,
  key,
  value,
  old,
  replacement,
}: Wish): ManyEdit | undefined {
  if (action === 'set') return key.trim() ? { set: [{ key: key.trim(), value }] } : undefined;
  if (action === 'replace') return old ? { replace: { old, replacement } } : undefined;
  const tools = splitList(tool);
  const fault = tools.map(toolNameFault).find(Boolean);
  if (fault) throw new Error(fault);
  return tools.length > 0 ? { [action]: tools } : undefined;
}

/** The fields that the selected roles' own formats have. */
function useFieldSchemas(): Map<string, Schema> {
  const selected = useSelected();
  const roles = useWorkspace((state) => state.roles);
  const kinds = new Set(
    roles.filter(({ id, base }) => base && selected.has(id)).map(({ kind }) => kind),
  );
  const fields = [...kinds].flatMap((kind) =>
    Object.entries(kindById(kind)?.schema.properties ?? {}),
  );
  return new Map(fields.filter(([key]) => key !== BODY && key !== 'name'));
}

const LABEL = 'flex min-w-40 flex-1 flex-col gap-1 text-sm font-medium';
const CONTROL = 'control font-mono text-sm font-normal';

export function EditFields({
  wish,
  onChange,
}: {
  wish: Wish;
  onChange: (wish: Wish) => void;
}): ReactNode {
  const id = useId();
  const schemas = useFieldSchemas();
  const schema = schemas.get(wish.key);

  const line = (
    key: keyof Wish,
    label: string,
    choices: readonly string[],
    placeholder: string,
  ): ReactNode => (
    <label key={key} className={LABEL}>
      {label}
      <input
        list={id + key}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        value={wish[key]}
        onChange={({ target }) => onChange({ ...wish, [key]: target.value })}
        className={CONTROL}
      />
      <Options id={id + key} values={choices} />
    </label>
  );
  const text = (key: keyof Wish, label: string): ReactNode => (
    <label key={key} className={LABEL}>
      {label}
      <textarea
        rows={2}
        value={wish[key]}
        onChange={({ target }) => onChange({ ...wish, [key]: target.value })}
        className={CONTROL}
      />
    </label>
  );
  const tool = line('tool', 'Tool', COMMON_TOOLS, 'e.g. Bash');
  const fields = {
    allow: tool,
    deny: tool,
    set: [
      line('key', 'Field', [...schemas.keys()], 'e.g. model'),
      line('value', 'Value', schema?.enum ?? schema?.examples ?? [], 'Empty removes the field'),
    ],
    replace: [text('old', 'Find in the prompts'), text('replacement', 'Replace with')],
  };

  return (
    <>
      <div className="max-w-xl">
        <Segmented
          label="What to change"
          value={wish.action}
          choices={ACTIONS}
          onChange={(action) => onChange({ ...wish, action })}
        />
      </div>
      <div className="flex flex-wrap gap-3">{fields[wish.action]}</div>
    </>
  );
}
