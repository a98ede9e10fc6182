// The part of a settings file that can start nothing, and that leads nowhere outside the copy.

import { folderOf, joinPath } from '../document/file-path';
import { isMap, setKey, type Value, type ValueMap } from '../document/value';
import type { InertKeys } from '../formats/client-run';

export interface InertFields {
  fields: ValueMap;
  leftOut: string[];
}

/** Whether a path that is written in `file` stays in the project. An address or a variable does not. */
export function staysInside(written: string, file: string): boolean {
  return !/^[/\\~]|[:$]/.test(written) && !joinPath(folderOf(file), written).startsWith('..');
}

function startsWith(key: string, path: readonly string[]): boolean {
  const steps = key.split('.');
  return path.every((step, index) => steps[index] === '*' || steps[index] === step);
}

export function inertFields(
  all: ValueMap,
  file: string,
  { keys, paths = {} }: InertKeys,
): InertFields {
  const leftOut: string[] = [];

  function ownPaths(value: Value, pattern: RegExp, path: string[]): Value | undefined {
    const written = [value].flat();
    const own = written.filter(
      (one) => typeof one === 'string' && pattern.test(one) && staysInside(one, file),
    );
    if (own.length < written.length) leftOut.push(`${path.join('.')} outside the project`);
    return Array.isArray(value) ? own : own[0];
  }

  function filter(value: Value, path: string[]): Value | undefined {
    const leading = [...keys, ...Object.keys(paths)].filter((key) => startsWith(key, path));
    const exact = leading.find((key) => key.split('.').length === path.length);
    if (exact !== undefined) return paths[exact] ? ownPaths(value, paths[exact], path) : value;
    if (leading.length > 0 && isMap(value)) return filterMap(value, path);
    if (path[0] !== '$schema') leftOut.push(path.join('.'));
    return undefined;
  }

  function filterMap(map: ValueMap, path: string[]): ValueMap {
    const kept: ValueMap = {};
    for (const [key, value] of Object.entries(map)) {
      const inert = filter(value, [...path, key]);
      if (inert !== undefined) setKey(kept, key, inert);
    }
    return kept;
  }

  return { fields: filterMap(all, []), leftOut };
}
