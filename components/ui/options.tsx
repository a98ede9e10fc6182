import type { ReactNode } from 'react';

export function Options({ id, values }: { id: string; values: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {values.map((value, index) => (
        <option key={index} value={value} />
      ))}
    </datalist>
  );
}
