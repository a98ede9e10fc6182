import type { Fix } from '../document/problem';
import { listAt, type Path, type Value } from '../document/value';
import { DENIED } from '../resolve/fields';

export function removeFix(title: string, path: Path): Fix {
  return { kind: 'edit', title, operations: [{ type: 'remove', path }] };
}

export function denyFix(title: string, role: Value, tools: readonly string[]): Fix {
  const end = listAt(role, DENIED.path).length;
  const operations = tools.map(
    (value, index) => ({ type: 'set', path: [...DENIED.path, end + index], value }) as const,
  );
  return { kind: 'edit', title, operations, denies: tools };
}
