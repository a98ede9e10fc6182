import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { useWorkspace } from '@/lib/store/context';
import { ROLE_SUGGESTIONS, TOOL_SUGGESTIONS } from './form-context';

export function Options({ id, values }: { id: string; values: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {values.map((value, index) => (
        <option key={index} value={value} />
      ))}
    </datalist>
  );
}

export function Suggestions(): ReactNode {
  const roles = useWorkspace(
    useShallow((state) =>
      state.roles.filter(({ id }) => id !== state.openId).map(({ name }) => name),
    ),
  );
  return (
    <>
      <Options id={ROLE_SUGGESTIONS} values={roles} />
      <Options id={TOOL_SUGGESTIONS} values={COMMON_TOOLS} />
    </>
  );
}
