import type { Schema } from '@/schemas';
import type { Operation } from '../document/edit/operation';
import type { Finding } from '../document/problem';
import { entriesAt, valueAt, type Path } from '../document/value';
import { quote } from '../document/wording';
import type { DocumentRule } from './rule';

/** Every open group of fields outside lists and extensions, with its path. */
function groupsOf(schema: Schema, path: Path = []): { path: Path; keys: string[] }[] {
  const isClosed = schema.additionalProperties === false;
  if (!schema.properties || isClosed || path[0] === 'extensions') return [];
  const below = Object.entries(schema.properties).flatMap(([key, child]) =>
    groupsOf(child, [...path, key]),
  );
  return [{ path, keys: Object.keys(schema.properties) }, ...below];
}

const knownGroups = new WeakMap<Schema, ReturnType<typeof groupsOf>>();

/** `denied` one level too high is valid, and denies nothing. */
export const misplacedKey: DocumentRule = (role, kind) => {
  const groups = knownGroups.get(kind.schema) ?? groupsOf(kind.schema);
  knownGroups.set(kind.schema, groups);
  return groups.flatMap(({ path, keys }) =>
    entriesAt(role, path).flatMap(([key, value]): Finding[] => {
      const home = keys.includes(key)
        ? undefined
        : groups.find((group) => group.keys.includes(key));
      if (!home) return [];
      const [here, there] = [
        [...path, key],
        [...home.path, key],
      ];
      const place =
        home.path.length > 0 ? `under ${quote(home.path.join('.'))}` : 'at the top level';
      const operations: Operation[] = [
        { type: 'set', path: there, value },
        { type: 'remove', path: here },
      ];
      const fix =
        valueAt(role, there) === undefined
          ? ({ kind: 'edit', title: 'Move it there', operations } as const)
          : undefined;
      const message = `${quote(key)} has no effect here. It belongs ${place}.`;
      return [
        { rule: 'key/misplaced', severity: 'warning', path: here, onKey: true, message, fix },
      ];
    }),
  );
};
