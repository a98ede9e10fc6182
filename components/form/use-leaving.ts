import { useRef, type FocusEvent } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { formatPath } from '@/lib/core/document/value';
import { count, quote } from '@/lib/core/document/wording';
import { readToolList } from '@/lib/core/tools/tool-list';
import { useSession } from '@/lib/session/context';
import { followTypedName } from '@/lib/session/file-actions';
import { roleById } from '@/lib/session/state';
import { attempt, notify } from '../ui/toasts';
import { useForm, type FieldProps } from './form-context';

type FieldEvent = FocusEvent<HTMLInputElement | HTMLTextAreaElement>;

/** What follows once a field has been typed in and is left: references follow a name, and a row of several tools is split. */
export function useLeaving({
  path,
  schema,
}: FieldProps): Record<'onFocus' | 'onBlur', (event: FieldEvent) => void> {
  const { id, editor } = useForm();
  const session = useSession();
  const earlier = useRef('');

  const splitTools = (text: string): void => {
    const [first = '', ...others] = readToolList(text);
    if (others.length === 0 || typeof path.at(-1) !== 'number') return;
    editor.together(() => {
      editor.apply({ type: 'set', path, value: others.pop() ?? '' });
      for (const value of [first, ...others].reverse())
        editor.apply({ type: 'insert', path, value });
    });
  };
  const followName = async (from: string): Promise<void> => {
    const namePath = kindById(roleById(session.state, id)?.kind)?.namePaths[0];
    if (from === '' || !namePath || formatPath(namePath) !== formatPath(path)) return;
    const changed = await followTypedName(session, id, from);
    if (changed > 0)
      notify(`The new name is in ${count(changed, 'file')} that had ${quote(from)}.`);
  };

  return {
    onFocus: ({ target }) => void (earlier.current = target.value),
    onBlur: ({ target: { value } }) => {
      if (value === earlier.current) return;
      attempt(() =>
        schema['x-widget'] === 'tool' ? splitTools(value) : followName(earlier.current),
      );
    },
  };
}
